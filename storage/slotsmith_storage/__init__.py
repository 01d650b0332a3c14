"""Projects: one SQLite file of utterances, labels and runs."""
