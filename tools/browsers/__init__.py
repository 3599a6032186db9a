"""Plays the site in real browsers, for the tests and the benchmark."""
