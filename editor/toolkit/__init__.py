"""Small parts for any window: workers, progress, messages, icons and widgets."""
