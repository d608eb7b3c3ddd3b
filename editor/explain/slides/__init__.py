"""Pictures of the moments of a search, for the Search mode and its exports alike."""
