"""The solvers and hints of Boa."""
