"""Stand-ins for other machines. They take too long for CI: `run.py test tests/stand_ins`."""

from tests.exports.conftest import expected, exported  # noqa: F401
