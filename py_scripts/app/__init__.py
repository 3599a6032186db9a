"""The screens, and the parts that every game's view is built from."""
