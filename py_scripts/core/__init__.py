"""What all games share, with no engine in it: rounds, saves, chance and the profile."""
