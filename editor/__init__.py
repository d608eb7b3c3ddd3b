"""The window and the command. The rules live in `solver`."""

__version__ = "0.2.0"
