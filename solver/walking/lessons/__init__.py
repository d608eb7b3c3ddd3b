"""The textbook searches, recorded so that they can be watched. They are to be understood, not fast."""
