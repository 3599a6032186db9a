"""The system's reasons for failing at a file, which come in English, as causes to translate."""

import errno

from py_scripts.core.text import Cause

FULL = Cause("the storage is full")
NOT_ALLOWED = Cause("Quintet has no permission for it")
MISSING = Cause("there is no such file or folder")
BY_NUMBER: dict[int | None, Cause] = {
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EROFS: Cause("the storage is read-only"),
    errno.EACCES: NOT_ALLOWED,
    errno.EPERM: NOT_ALLOWED,
    errno.ENOENT: MISSING,
    errno.ENOTDIR: MISSING,
}
UNKNOWN = Cause("the system reported an error")


def system_cause(error: OSError | UnicodeError) -> Cause:
    if isinstance(error, UnicodeError):
        return Cause("it has another encoding").in_place_of(str(error))
    return BY_NUMBER.get(error.errno, UNKNOWN).in_place_of(str(error))
