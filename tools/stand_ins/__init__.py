"""Other machines, as near as this one can play them."""
