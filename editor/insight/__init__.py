"""The panel that shows why: the itinerary and replay, the explanation, play, and the search at work."""

from editor.insight.tabs import Insight

__all__ = ["Insight"]
