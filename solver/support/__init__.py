"""What every layer uses: sentences for people, and stopping long work."""
