"""Turns the project into a release for each platform."""
