import pytest

from tests.server.harness import Server


@pytest.fixture(scope="session")
def server_url(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running.url
