"""The game's side of leaderboards and sync. It has no sockets, threads or engine."""
