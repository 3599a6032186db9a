"""TenTrix on screen."""
