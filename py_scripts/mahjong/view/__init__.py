"""Number Mahjong on screen."""
