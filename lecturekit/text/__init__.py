"""Numbers and tosses as people type them, and numbers as people read them."""
