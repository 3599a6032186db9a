from itertools import count

import psycopg
import pytest

from tests.server.harness import Server
from tools import postgres


@pytest.fixture(scope="session")
def new_postgres():
    """Makes an empty database, and gives its URL."""
    numbers = count()
    with postgres.cluster() as url, psycopg.connect(url, autocommit=True) as admin:

        def make():
            name = f"test_{next(numbers)}"
            admin.execute(f"CREATE DATABASE {name}")
            return url.removesuffix("postgres") + name

        yield make


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database(request):
    return request.getfixturevalue("new_postgres") if request.param == "postgres" else lambda: ""


@pytest.fixture(scope="session")
def server(new_database, tmp_path_factory):
    """Shared, so a test that counts a board's entries takes a daily board of its own."""
    with Server(tmp_path_factory.mktemp("server"), new_database()) as running:
        yield running


@pytest.fixture(scope="session")
def proxied(tmp_path_factory):
    """On SQLite, and trusting X-Forwarded-For, so that a test can use up an address's limits."""
    folder = tmp_path_factory.mktemp("proxied")
    with Server(folder, "", "--trusted-proxy", "127.0.0.1") as running:
        yield running
