"""Every script of Quintet: the core, the app and a folder for each game."""
