"""Tools for people who write or test programs: generate, check and stress."""
