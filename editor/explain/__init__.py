"""Replay, play, the reasons for an answer, and the search at work."""
