"""The search for boards past the judges' sizes."""
