"""Runs tests inside Godot. docs/testing.md says how to write one."""
