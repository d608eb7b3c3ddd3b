"""Opening, saving, outside changes and recovery."""
