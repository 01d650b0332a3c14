"""Working with colleagues, and with another machine, by files alone."""
