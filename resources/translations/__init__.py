"""Qt Linguist catalogues."""

CONTEXT = "Keymaze"
