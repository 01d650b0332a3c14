"""Units, tokenizer alignment, and spans as tags."""
