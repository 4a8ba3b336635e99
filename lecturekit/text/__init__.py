"""Numbers and tosses as people type them; numbers, tables and text as people read them."""
