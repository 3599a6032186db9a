"""Draws the grid, and turns taps into moves."""
