"""An invitation to a match, as text: its code, and the server that holds it."""

import re
from typing import NamedTuple

from py_scripts.core.codes import LONGEST_TEXT

SIGNS = r"([2-9A-Z]{4})[- ]?([2-9A-Z]{4})"
PLACE = r"https?://[\w.:/~\[\]-]{0,200}[\w\]/]"
LINK = re.compile(rf"(?:({PLACE})#)?\bQM-{SIGNS}\b(?:@({PLACE}))?", re.ASCII | re.IGNORECASE)


class Invitation(NamedTuple):
    code: str  # like ABCD-EFGH
    server: str = ""  # as the text spells it; empty if it names none


def invitation_in(text: str) -> Invitation | None:
    """Finds a link in any text. With no `@SERVER`, the page's own folder is the server."""
    found = LINK.search(text) if len(text) <= LONGEST_TEXT else None
    if found is None:
        return None
    page = (found[1] or "").removesuffix("index.html")
    return Invitation(f"{found[2]}-{found[3]}".upper(), found[4] or page)


def typed_invitation(text: str) -> Invitation | None:
    """Where nothing else is expected, the eight signs are enough."""
    found = re.fullmatch(SIGNS, text.strip(), re.ASCII | re.IGNORECASE)
    return Invitation(f"{found[1]}-{found[2]}".upper()) if found else invitation_in(text)


def link_for(invitation: Invitation, page: str = "") -> str:
    """To the server's own web build, unless the sender plays on a `page` from elsewhere."""
    code, server = invitation
    return f"{page}#QM-{code}@{server}" if page else f"{server}/#QM-{code}"
