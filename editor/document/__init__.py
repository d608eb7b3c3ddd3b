"""The open file: its cases, its undo history and its answers."""
