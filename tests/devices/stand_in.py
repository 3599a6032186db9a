"""Acts as the SDK tool that it is named after: records the call, and leaves the files it would."""

import json
import os
import plistlib
import shutil
import sys
import zipfile
from pathlib import Path

NAME, ARGUMENTS = Path(sys.argv[0]).name, sys.argv[1:]
RECORDED = ["CC", "AR", "CFLAGS", "PATH", "JAVA_HOME", "ANDROID_HOME", "MACOSX_DEPLOYMENT_TARGET"]


def after(flag):
    return [Path(ARGUMENTS[at + 1]) for at, word in enumerate(ARGUMENTS) if word == flag]


def write(file, text=""):
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_text(text)


def configure():
    write("Makefile", "CFLAGS=-DUSE_ZLIB_CRC32")
    write("pyconfig.h")


def make():
    assert "ZLIB" not in Path("Makefile").read_text()
    for target in ARGUMENTS[1:]:
        write(target)


def compiler():
    for output in after("-o"):
        write(output, " ".join([NAME, *ARGUMENTS]))


def xcodebuild():
    for bundle in after("-output"):
        bundle.mkdir()
        for number, framework in enumerate(after("-framework")):
            shutil.copytree(framework, bundle / str(number) / framework.name)
        parts = [{"BinaryPath": f"{it.name}/{it.stem}"} for it in after("-framework")]
        write(bundle / "Info.plist", plistlib.dumps({"AvailableLibraries": parts}).decode())


def gradlew():
    if "copyAndRenameBinary" not in ARGUMENTS:
        return
    [project] = after("-p")
    values = dict(word[2:].split("=", 1) for word in ARGUMENTS if word.startswith("-P"))
    file = Path(values["export_path"].removeprefix("file:"), values["export_filename"])
    with zipfile.ZipFile(file, "w") as package:
        for entry in project.rglob("*"):
            package.write(entry, entry.relative_to(project))


ACTS = {
    "configure": configure,
    "make": make,
    "xcodebuild": xcodebuild,
    "gradlew": gradlew,
    "keytool": lambda: "-genkeypair" in ARGUMENTS and write(*after("-keystore")),
    "ditto": lambda: write(ARGUMENTS[-1]),
}

folder = Path(os.environ["STAND_INS"])
call = {"words": [NAME, *ARGUMENTS], "env": {name: os.environ.get(name) for name in RECORDED}}
with (folder / "calls").open("a") as calls:
    calls.write(json.dumps(call) + "\n")
for start, (text, status) in json.loads((folder / "answers").read_text()).items():
    if " ".join(call["words"]).startswith(start):
        print(text)
        sys.exit(status)
ACTS.get(NAME, compiler)()
