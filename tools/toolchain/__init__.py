"""Finds or fetches the programs that build Quintet, and keeps them in .toolchain/."""
