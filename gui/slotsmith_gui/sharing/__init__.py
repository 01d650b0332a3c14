"""Colleagues and other machines: batches, conflicts, agreement and training elsewhere."""
