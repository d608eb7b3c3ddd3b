"""Why an answer is what it is. Each fact comes from solving, or flooding, a variant of the puzzle.

`reach`, `keys`, `unlocking`, `jewels`, `order` and `stairs` find the facts, each within an `effort`.
`explanation` and `remarks` put them into words, and `parts` yields them all for the window and the command.
`difficulty` measures a puzzle for the generator.
"""
