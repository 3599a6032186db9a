"""Dots & Boxes on screen."""
