from itertools import count

import pytest

from tests.online.devices import Device
from tests.server.harness import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def new_device(server, tmp_path):
    numbers = count()
    return lambda: Device(tmp_path / str(next(numbers)), server)


@pytest.fixture
def phone(new_device):
    return new_device().joined("Ada")


@pytest.fixture
def laptop(new_device, phone):
    return new_device().linked_to(phone)
