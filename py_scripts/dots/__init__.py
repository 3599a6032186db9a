"""Dots & Boxes."""
