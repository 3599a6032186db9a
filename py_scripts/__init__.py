"""Every script of Quintet: the core, the app and a folder for each game."""

import sys

from py_scripts.moved import MovedModules

sys.meta_path.append(MovedModules())  # last, so that a module that is still there wins
