"""Data checks. A new one is a module with a `find` function, and a line in `table`."""
