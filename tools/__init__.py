"""What run.py calls: set-up, builds, checks and exports."""
