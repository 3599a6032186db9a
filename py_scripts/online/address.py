"""The server's address, as a player types it."""

import re
import sys

from py_scripts.core.text import InputError, quoted, whole_number

LONGEST_ADDRESS = 200
SHORTEST_HOST = 4
USUAL_PORTS = {"http": 80, "https": 443}
ADDRESS = (
    r"(?:(https?)://)?"
    r"([a-z0-9](?:[a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:.]+\])"
    r"(?::([0-9]+))?"
    r"((?:/[\w~-][\w.~-]*)*)/*"
)


def is_usable(address: str) -> bool:
    """Godot refuses a short host, such as `nas` or `[::1]`, and on the web it garbles IPv6."""
    found = re.fullmatch(ADDRESS, address)
    host = found[2] if found else ""
    is_garbled = host.startswith("[") and sys.platform == "emscripten"
    return len(host.strip("[]")) >= SHORTEST_HOST and not is_garbled


def parse_address(text: str) -> str:
    """Gives one spelling for each server, with https unless http is asked for. Blank is none."""
    text = text.strip()
    if not text:
        return ""
    if len(text) > LONGEST_ADDRESS:
        raise InputError(f"an address has at most {LONGEST_ADDRESS} characters")
    found = re.fullmatch(ADDRESS, text, re.ASCII | re.IGNORECASE)
    if not found:
        raise InputError(f"expected an address like https://example.org, not {quoted(text)}")
    scheme, host = (found[1] or "https").lower(), found[2].lower()
    port = whole_number(found[3], "the port", 1, 65535) if found[3] else USUAL_PORTS[scheme]
    return f"{scheme}://{host}{'' if port == USUAL_PORTS[scheme] else f':{port}'}{found[4]}"
