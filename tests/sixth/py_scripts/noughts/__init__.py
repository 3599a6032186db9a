"""Noughts and crosses, for two players at one screen."""
