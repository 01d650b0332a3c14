"""The `slotsmith` command."""
