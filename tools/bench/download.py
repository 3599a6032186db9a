"""The size of the whole web export, each file compressed with brotli."""

import brotli

from tools.bench.builds import game
from tools.export.web_packs import is_late


def measure() -> object:
    files = [file for file in game("web").parent.iterdir() if file.is_file()]
    sizes = {file.name: len(brotli.compress(file.read_bytes())) / 1e6 for file in files}
    large = {name: round(size, 2) for name, size in sorted(sizes.items()) if size > 0.1}
    early = sum(size for name, size in sizes.items() if not is_late(name))
    return {"total_mb": round(sum(sizes.values()), 2), "before_home_mb": round(early, 2), **large}
