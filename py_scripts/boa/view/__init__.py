"""Boa on screen."""
