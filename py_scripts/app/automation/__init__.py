"""Playing without a player: the self-test, and the fingers that it uses."""
