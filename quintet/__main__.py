"""`python -m quintet` is the `quintet` command: the games as text."""

import sys

from py_scripts.cli import main

sys.exit(main())
