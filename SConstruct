"""Builds the Python extension and renders the sounds. run.py calls it when a source changes.

The options are the extension's: see addons/python/README.md. `scons extension` builds it alone.
"""

import os
import sys
from pathlib import Path

Alias("extension", SConscript("addons/python/SConscript"))

env = Environment(ENV=os.environ, tools=[], PYTHON=File(sys.executable))

synth = [str(file) for file in sorted(Path("py_scripts/synth").rglob("*.py"))]
for score in sorted(Path("py_scripts").glob("*/sounds.py")):
    name = score.parent.name
    render = f'"$PYTHON" -m py_scripts.synth.render py_scripts.{name}.sounds assets/sounds/{name}'
    rendered = env.Command(
        f"assets/sounds/{name}/.rendered",
        [Glob(f"py_scripts/{name}/sounds*.py"), synth],
        Action(render, f"Rendering the sounds of {name}"),
    )
    Alias("sounds", rendered)

Default("extension", "sounds")
