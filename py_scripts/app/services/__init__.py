"""The autoloads: one of each lives for the whole run."""
