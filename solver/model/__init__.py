"""The vocabulary and the rules: puzzles, routes, outcomes and edits."""
