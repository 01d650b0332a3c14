"""The import preview, export, and the word list editor."""
