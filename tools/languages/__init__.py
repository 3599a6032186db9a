"""Keeps the catalogues and the fonts in step with the source. See docs/languages.md."""
