"""Builds a small export template from Debian's source of Godot. An interrupted build resumes."""

import os
import shutil
from pathlib import Path

from tools.paths import TOOLCHAIN
from tools.shell import require, run
from tools.steps import step
from tools.toolchain import debian, pins
from tools.toolchain.emscripten import CONDA_VERSION, emscripten
from tools.toolchain.python import python

SOURCE = TOOLCHAIN / "source" / "godot"
MODULES = [
    "freetype",
    "text_server_fb",
    "msdfgen",
    "svg",
    "webp",
    "ogg",
    "vorbis",
    "noise",
]
LEFT_OUT = ["physics_2d", "physics_3d", "navigation_2d", "navigation_3d", "xr"]
OPTIONS = "target=template_release scu_build=yes scu_limit=16 optimize=size builtin_certs=no"
PLATFORM_OPTIONS = {
    "web": "dlink_enabled=yes threads=no",
    "windows": "arch=x86_64 vulkan=no d3d12=no sdl=no accesskit=no",
}
# The game's own web template also does without GDScript and the classes in this profile.
LEAN_PROFILE = Path(__file__).with_name("lean_web.gdbuild")
LEAN_OPTIONS = "lto=thin deprecated=no disable_advanced_gui=yes minizip=no"
OUTPUTS = {"web": "godot.web.*.zip", "windows": "godot.windows.*.x86_64.exe"}

# Debian strips the bundled libraries that a cross build needs: package, its folder, Godot's folder.
STRIPPED = [
    ("brotli", "c", "brotli"),
    ("freetype", ".", "freetype"),
    ("libwebp", ".", "libwebp"),
    ("zlib", ".", "zlib"),
    ("libzstd", "lib", "zstd"),
    ("libpng1.6", ".", "libpng"),
    ("libogg", "src", "libogg"),
    ("libogg", "include/ogg", "libogg/ogg"),
    ("libvorbis", "lib", "libvorbis"),
    ("libvorbis", "include/vorbis", "libvorbis/vorbis"),
    ("mbedtls", "include", "mbedtls/include"),
    ("mbedtls", "library", "mbedtls/library"),
]
# Godot lists these, but they are newer than Debian's libraries or not used in our builds.
EMPTY_FILES = [
    "brotli/dec/prefix.c",
    "brotli/dec/static_init.c",
    "libwebp/src/dsp/lossless_avx2.c",
    "libwebp/src/dsp/lossless_enc_avx2.c",
    "certs/ca-bundle.crt",
]
MBEDTLS_FEATURES = """
    AES_C BASE64_C CIPHER_MODE_CBC CIPHER_MODE_CFB CTR_DRBG_C ENTROPY_C ENTROPY_FORCE_SHA256 MD_C
    MD5_C NO_DEFAULT_ENTROPY_SOURCES NO_PLATFORM_ENTROPY PLATFORM_C SHA1_C SHA256_C
"""


def build_slim_template(platform: str, *scons_arguments: str, lean: bool = False) -> Path:
    if platform == "windows":
        require("x86_64-w64-mingw32-g++", "g++-mingw-w64-x86-64-posix")
    env = emscripten(CONDA_VERSION) if platform == "web" else {}
    step(
        "source-godot", "Fetching Godot's source", _fetch, key=pins.version("godot"), makes=[SOURCE]
    )
    scons = [str(python("build")), "-m", "SCons", f"-j{os.cpu_count()}"]
    run([*scons, *build_options(platform, lean=lean), *scons_arguments], cwd=SOURCE, env=env)
    return next((SOURCE / "bin").glob(OUTPUTS[platform]))


def build_options(platform: str, *, lean: bool) -> list[str]:
    leaner = [*LEAN_OPTIONS.split(), f"build_profile={LEAN_PROFILE}"]
    return [
        f"platform={platform}",
        *f"{OPTIONS} {PLATFORM_OPTIONS[platform]} modules_enabled_by_default=no".split(),
        *(f"module_{module}_enabled=yes" for module in MODULES),
        *(f"disable_{part}=yes" for part in LEFT_OUT),
        *(leaner if lean else ["lto=none", "module_gdscript_enabled=yes"]),
    ]


def _fetch() -> None:
    testing, stable = debian.Suite("forky"), debian.Suite("trixie")
    testing.update(sources=True)
    stable.update(sources=True)
    thirdparty = testing.unpack_patched("godot", SOURCE) / "thirdparty"
    for package in dict.fromkeys(package for package, _, _ in STRIPPED):
        stable.unpack_upstream(package, SOURCE.parent / package)
    for package, theirs, ours in STRIPPED:
        shutil.copytree(SOURCE.parent / package / theirs, thirdparty / ours, dirs_exist_ok=True)
    png = thirdparty / "libpng"
    shutil.copy(png / "scripts" / "pnglibconf.h.prebuilt", png / "pnglibconf.h")
    for name, lines in _generated_files().items():
        (thirdparty / name).parent.mkdir(exist_ok=True)
        (thirdparty / name).write_text("".join(f"{line}\n" for line in lines))


def _generated_files() -> dict[str, list[str]]:
    integers = [f"{sign}int{bits}_t" for sign in ("", "u") for bits in (16, 32, 64)]
    return {name: [] for name in EMPTY_FILES} | {
        "libogg/ogg/config_types.h": [
            "#pragma once",
            "#include <stdint.h>",
            *(f"typedef {integer} ogg_{integer};" for integer in integers),
        ],
        "mbedtls/include/godot_core_mbedtls_config.h": [
            f"#define MBEDTLS_{feature}" for feature in MBEDTLS_FEATURES.split()
        ],
        "mbedtls/library/godot_core_mbedtls_platform.c": [
            '#include "platform.c"',
            '#include "platform_util.c"',
        ],
    }
