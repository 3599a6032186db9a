"""Quintet's leaderboard and sync server. docs/server.md describes it."""
