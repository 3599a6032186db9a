"""Codes that people read out and type, and the hashes that secrets are stored as."""

import secrets
from hashlib import sha256

CODE_SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L
CODE_LENGTH = 8


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_SIGNS) for _ in range(length))


def in_fours(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def signs_in(typed: str) -> str:
    return "".join(filter(str.isalnum, typed.upper()))


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
