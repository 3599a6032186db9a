import pytest

from tests.devices.machine import Machine


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


@pytest.fixture(scope="module")
def exported(request, godot, tmp_path_factory):
    """A machine that has exported the test module's PLATFORM, with its ENVIRONMENT."""
    with pytest.MonkeyPatch.context() as patch:
        machine = Machine(tmp_path_factory.mktemp("machine"), patch)
        for name, value in request.module.ENVIRONMENT.items():
            patch.setenv(name, value)
        machine.release = machine.export(request.module.PLATFORM)
    return machine
