"""What a game's view is built from."""
