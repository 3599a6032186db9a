"""The engine's API as marshalled tables. tools/api.py writes it, straight into the library."""

CLASSES: dict[str, bytes]
VALUES: bytes
GLOBALS: bytes
SINGLETONS: tuple[str, ...]
ENUMS: bytes
