"""What goes on the page: labs, the toss box, question cards and the tally."""
