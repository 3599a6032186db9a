"""The user's Xcode."""

import shutil

from tools.shell import ToolError, run


def check(export: str, sdks: list[str], product: str) -> None:
    """Without Xcode a Mac still has `xcrun` and `cc`, so only asking for an SDK tells."""
    if not shutil.which("xcrun"):
        raise ToolError(f"the {export} export needs a Mac with {product}: xcrun was not found.")
    if missing := [sdk for sdk in sdks if not _has(sdk)]:
        raise ToolError(
            f"the {export} export needs {product}: xcrun finds no {' or '.join(missing)} SDK."
            " Install it, accept its licence, and choose it with xcode-select."
        )


def _has(sdk: str) -> bool:
    try:
        run(["xcrun", "--sdk", sdk, "--show-sdk-path"])
    except ToolError:
        return False
    return True
