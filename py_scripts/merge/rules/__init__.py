"""The rules of Merge and Double: pure, and frozen once released."""

from py_scripts.moved import keep_old_names

keep_old_names(__name__)
