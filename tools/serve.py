"""`run.py serve`: the server on the pinned packages, with the checkout's web build."""

import os
import sys

from server.main import parser
from tools.paths import DIST, ROOT
from tools.shell import hand_over
from tools.toolchain.python import python


def main() -> int:
    parser().parse_args()  # a wrong flag, or --help, should not wait for the set-up
    interpreter = python("server")
    os.environ["PYTHONPATH"] = str(ROOT)
    defaults = ["--data", str(ROOT / ".quintet-server"), "--web", str(DIST / "web")]
    hand_over([interpreter, "-P", "-m", "server", *defaults, *sys.argv[1:]])
