"""A route or a search as a person follows it: itinerary, play and pasted moves."""
