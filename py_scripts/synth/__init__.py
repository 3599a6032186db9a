"""A numpy synthesiser. It runs at build time only: the game ships its Ogg files."""
