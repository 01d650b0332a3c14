"""What makes the window a good citizen of the desktop: its log, text size and encoder list."""
