"""tools/bundle.py, under the name that it is frozen with."""

from bundle import *  # noqa: F403
