"""The size of the whole web export, each file compressed with brotli."""

import brotli

from tools.bench.builds import game


def measure() -> object:
    files = [file for file in game("web").parent.iterdir() if file.is_file()]
    sizes = {file.name: len(brotli.compress(file.read_bytes())) / 1e6 for file in files}
    large = {name: round(size, 2) for name, size in sorted(sizes.items()) if size > 0.1}
    return {"total_mb": round(sum(sizes.values()), 2), **large}
