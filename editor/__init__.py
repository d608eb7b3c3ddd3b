"""The window and the command. The rules live in `solver`."""
