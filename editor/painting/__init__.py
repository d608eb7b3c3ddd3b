"""Draws a puzzle and a route on any QPainter: screen, thumbnail and figure."""
