"""TenTrix."""
