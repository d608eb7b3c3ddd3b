"""The board on screen, and the tools that turn input into edits."""
