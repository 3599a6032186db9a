"""Whole screens, and the dialogs that they open."""
