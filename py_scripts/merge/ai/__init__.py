"""The solvers and hints of Merge and Double."""
