from tests.app.conftest import server_url

__all__ = ["server_url"]
