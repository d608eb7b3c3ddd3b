"""The search for boards past the judges' sizes, which moves from item to item. Start with `search`."""
