"""Alembic's migrations, which the server applies as it starts."""
