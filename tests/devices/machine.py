"""A machine with both SDKs, all stand-ins, in a temporary folder. Godot and SCons are real."""

import json
import os
import sys
import sysconfig
import zipfile
from pathlib import Path

from tools.export import command
from tools.toolchain import android_sdk, cpython_source, device_python
from tools.toolchain.templates import Template

STAND_IN = f"#!{sys.executable} -IS\n{Path(__file__).with_name('stand_in.py').read_text()}"
PLIST = (
    '<?xml version="1.0" encoding="UTF-8"?>\n<plist version="1.0">\n<dict>\n{}\n</dict>\n</plist>\n'
)
IOS_PLIST = PLIST.format("""<key>Orientations</key>\n<array>\n$interface_orientations\n</array>
<key>LSSupportsOpeningDocumentsInPlace</key>\n$docs_in_place
<key>UIFileSharingEnabled</key>\n$docs_sharing\n<key>Version</key>\n<string>$version</string>
<key>NSCameraUsageDescription</key>\n<string>$camera_usage_description</string>
<key>NSPhotoLibraryUsageDescription</key>\n<string>$photolibrary_usage_description</string>
<key>NSMicrophoneUsageDescription</key>\n<string>$microphone_usage_description</string>
$additional_plist_content""")
XCODE = "godot_apple_embedded"
# Of each template, the files that Godot's exporter reads, with the blanks that it fills.
TEMPLATES = {
    "android": {
        "build.gradle": "",
        "gradlew": STAND_IN,
        "res/values/themes.xml": '<style name="GodotAppSplashTheme">\n</style>\n',
    },
    "ios": {
        f"{XCODE}.xcodeproj/project.pbxproj": "$team_id\n$bundle_identifier\n"
        '\tARCHS = "$godot_archs";\n\tVALID_ARCHS = "$valid_archs";\n'
        "$additional_pbx_files\nEmbedded: $pbx_embeded_frameworks\n",
        f"{XCODE}/{XCODE}-Info.plist": IOS_PLIST,
        f"{XCODE}/dummy.cpp": "$cpp_code\n",
        f"{XCODE}/dylibs/empty": "-",
        f"{XCODE}/Images.xcassets/SplashImage.imageset/Contents.json": "{}",
        "libgodot.ios.release.xcframework/ios-arm64/libgodot.a": "engine",
    },
    "macos": {
        "macos_template.app/Contents/MacOS/godot_macos_release.universal": "engine",
        "macos_template.app/Contents/Resources/icon.icns": "icon",
        "macos_template.app/Contents/Info.plist": PLIST.format(
            "<key>CFBundleIdentifier</key>\n<string>$bundle_identifier</string>\n"
            "$additional_plist_content"
        ),
    },
}


class Machine:
    def __init__(self, folder, patch):
        self.folder, self.dist, self.sdk = folder, folder / "dist", folder / "sdk"
        (folder / "calls").touch()
        self.answer({})
        for name in [name for name in os.environ if name.startswith(("APPLE_", "GODOT_ANDROID"))]:
            patch.delenv(name)
        patch.delenv("QUINTET_APP_ID", raising=False)
        patch.setenv("STAND_INS", str(folder))
        patch.setenv("ANDROID_HOME", str(self.sdk))
        patch.setenv("JAVA_HOME", str(folder / "jdk"))
        patch.setenv("XDG_DATA_HOME", str(folder / "data"))
        patch.setenv("PATH", f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}")
        patch.setattr(device_python, "FOLDER", folder / "toolchain")
        patch.setattr(device_python, "step", _step_without_stamp)
        patch.setattr(cpython_source, "fetch", _write_source)
        patch.setattr(command, "template", self._template)
        self._install_tools()

    def _install_tools(self):
        for name in ("make", "xcrun", "xcodebuild", "codesign", "ditto"):
            install(self.folder / "bin" / name)
        for name in ("java", "javac", "keytool"):
            install(self.folder / "jdk" / "bin" / name)
        (self.folder / "jdk" / "release").write_text('JAVA_VERSION="17.0.9"\n')
        for arch in ("aarch64", "x86_64"):
            install(android_sdk.ndk_programs() / f"{arch}-linux-android24-clang")
        for file in ("platform-tools/adb", "build-tools/36.1.0/apksigner"):
            install(self.sdk / file)
        install(self.sdk / "platforms/android-36/android.jar", "")

    def _template(self, platform, *_, **__):
        file = self.folder / f"{platform}.zip"
        with zipfile.ZipFile(file, "w") as archive:
            for name, text in TEMPLATES[platform].items():
                entry = zipfile.ZipInfo(name)
                entry.external_attr = 0o100755 << 16
                archive.writestr(entry, text)
        return Template(file)

    def export(self, platform):
        return command.export(platform, dist=self.dist)

    def answer(self, answers):
        """What a call that starts with some words prints, and its exit status."""
        (self.folder / "answers").write_text(json.dumps(answers))

    def calls(self, *names):
        recorded = map(json.loads, (self.folder / "calls").read_text().splitlines())
        return [call for call in recorded if not names or call["words"][0] in names]

    def commands(self, *names):
        return [" ".join(call["words"]) for call in self.calls(*names)]


def install(file, text=STAND_IN):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    file.chmod(0o755)


def _step_without_stamp(name, message, work, *, key, makes):
    """A stamp would tell a later, real export that CPython is built."""
    if not all(file.exists() for file in makes):
        work()


def _write_source(folder):
    install(folder / "configure")
    install(folder / "config.guess", "#!/bin/sh\necho this-machine\n")
    install(folder / "Include" / "Python.h", "")
    library = Path(sysconfig.get_path("stdlib"))  # the same for every platform
    (folder / "Lib").symlink_to(library)
    (folder / "LICENSE").symlink_to(library / "LICENSE.txt")
