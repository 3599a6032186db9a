"""Merge and Double on screen."""
