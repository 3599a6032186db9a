"""Number Mahjong."""
