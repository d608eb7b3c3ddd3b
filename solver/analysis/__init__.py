"""Why an answer is what it is. Each fact comes from solving, or flooding, a variant of the puzzle.

`reach`, `keys`, `jewels` and `stairs` find the facts, and `verdict` and `remarks` put them into words.
`report` gathers them for the command.
"""
