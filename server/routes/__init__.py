"""The routes under /v1. Their docstrings appear in the OpenAPI page."""
