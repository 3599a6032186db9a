"""The solvers and hints of Number Mahjong."""
