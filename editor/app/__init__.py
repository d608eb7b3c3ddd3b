"""The running program: its windows and their menus."""
