"""What Merge and Double adds to a Session: only the mode that comes first."""

from py_scripts.core.host import Host
from py_scripts.merge.rules.moves import Move


class MergeHost(Host[Move]):
    first_options = self_test_options = "spawn=climb"


HOST = MergeHost
