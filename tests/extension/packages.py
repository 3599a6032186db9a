"""Makes packages as pip leaves them."""


def install(site, name, files, *requires):
    info = f"{name}-1.0.dist-info"
    lines = [f"Name: {name}", "Version: 1.0", *(f"Requires-Dist: {it}" for it in requires)]
    files = {**files, f"{info}/METADATA": "\n".join(lines)}
    files[f"{info}/RECORD"] = "".join(
        f"{it},,\n" for it in [*files, f"{info}/RECORD", "../../bin/x"]
    )
    for path, content in files.items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_bytes(content if isinstance(content, bytes) else content.encode())
