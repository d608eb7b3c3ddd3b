"""The whole subject, with no Qt: puzzles, rules, formats, searches and the workbench."""
