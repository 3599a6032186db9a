"""The solvers and hints of TenTrix."""
