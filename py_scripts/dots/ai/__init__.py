"""The solvers and hints of Dots & Boxes."""

from py_scripts.moved import keep_old_names

keep_old_names(__name__)
