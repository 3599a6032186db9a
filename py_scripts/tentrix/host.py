"""What TenTrix adds to a Session: a new player is offered a streak round."""

from py_scripts.core.host import Host
from py_scripts.tentrix.rules.board import Move


class TenTrixHost(Host[Move]):
    first_options = "scoring=streak"


HOST = TenTrixHost
