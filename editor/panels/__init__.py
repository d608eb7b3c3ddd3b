"""The widgets around the board, one to a file."""
