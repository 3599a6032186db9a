"""Quintet's leaderboard and sync server. docs/server.md describes it.

It is `server` in a checkout and `quintet.server` once installed, so its modules import each other
by relative names.
"""
