"""Boa, the vocal snake puzzle."""
