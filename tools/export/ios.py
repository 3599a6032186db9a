"""iOS: an Xcode project, with the extension as a framework for devices and for the simulator."""

import os
import plistlib
import re
import shutil
from pathlib import Path

from tools.export.apple import declared_languages
from tools.export.device import Device, app_id, build_number
from tools.export.target import Options
from tools.shell import Command, ToolError, run
from tools.steps import empty_folder
from tools.toolchain import device_python, pins, xcode
from tools.toolchain.python import python

FRAMEWORK = "godot_python"
# Godot's official template has no arm64 code for the simulator.
SDK_OF = {"arm64": "iPhoneOS", "x86_64": "iPhoneSimulator"}
NO_TEAM = "0000000000"  # Godot refuses a blank one
# CPython links stat, mach_absolute_time and statvfs. Apple wants a reason for each.
PRIVACY_REASONS = {"FileTimestamp": "C617.1", "SystemBootTime": "35F9.1", "DiskSpace": "E174.1"}
# Godot writes these blank, which the App Store refuses. The microphone's is in the preset, since
# the engine links the request for it.
UNUSED_PURPOSES = ("NSCameraUsageDescription", "NSPhotoLibraryUsageDescription")
DROP_ALPHA = """
import sys
from PIL import Image
Image.open(sys.argv[1]).convert("RGB").save(sys.argv[1])
"""


class Ios(Device):
    platform = "ios"
    program = "Quintet.xcodeproj"
    architectures = tuple(SDK_OF)
    start_up_modules = ("_apple_support",)

    @staticmethod
    def check_tools() -> None:
        xcode.check("iOS", [sdk.lower() for sdk in SDK_OF.values()], "Xcode")
        app_id()
        _team()

    def python_for(self, arch: str) -> Path:
        return device_python.ios_python(arch)

    def build_extension(self) -> None:
        super().build_extension()
        bundle = self.libraries() / f"{FRAMEWORK}.xcframework"
        shutil.rmtree(bundle, ignore_errors=True)
        parts: Command = [word for arch in SDK_OF for word in ("-framework", self._framework(arch))]
        run(["xcodebuild", "-create-xcframework", *parts, "-output", bundle])

    def _framework(self, arch: str) -> Path:
        folder = empty_folder(self.libraries().with_name(arch) / f"{FRAMEWORK}.framework")
        shutil.copy(self.libraries() / f"libgodot_python.ios.{arch}.dylib", folder / FRAMEWORK)
        (folder / "Info.plist").write_bytes(plistlib.dumps(_description(SDK_OF[arch])))
        (folder / "PrivacyInfo.xcprivacy").write_bytes(plistlib.dumps(_privacy_manifest()))
        return folder

    def exports(self) -> dict[str, Options]:
        options: Options = {
            "application/additional_plist_content": declared_languages(),
            "application/app_store_team_id": _team(),
            "application/bundle_identifier": app_id(),
            "application/version": str(build_number()),
        }
        return {self.program: {**super().exports()[self.program], **options}}

    def finish(self, release: Path) -> None:
        _drop_unused_purposes(release / "Quintet" / "Quintet-Info.plist")
        _choose_simulator_processor(release / self.program / "project.pbxproj")
        # The App Store refuses an icon with an alpha channel, and Godot always writes one.
        icon = release / "Quintet" / "Images.xcassets" / "AppIcon.appiconset" / "Icon-1024.png"
        run([python("export"), "-c", DROP_ALPHA, icon])

    def caveat(self) -> str:
        unsigned = "To run on a device, set $APPLE_TEAM_ID or choose a team in Xcode."
        return unsigned if _team() == NO_TEAM else ""


def _drop_unused_purposes(file: Path) -> None:
    description = plistlib.loads(file.read_bytes())
    kept = {key: value for key, value in description.items() if key not in UNUSED_PURPOSES}
    file.write_bytes(plistlib.dumps(kept, sort_keys=False))


def _choose_simulator_processor(project: Path) -> None:
    """Godot asks for arm64 everywhere, which the simulator's libraries don't have."""
    text, count = re.subn(
        r"^([ \t]*)ARCHS = .*;$",
        r'\g<0>\n\1"ARCHS[sdk=iphonesimulator*]" = x86_64;',
        project.read_text(encoding="utf-8"),
        flags=re.MULTILINE,
    )
    if not count:
        raise ToolError("the iOS template's Xcode project has no ARCHS setting.")
    project.write_text(text, encoding="utf-8")


def _team() -> str:
    team = os.environ.get("APPLE_TEAM_ID") or NO_TEAM
    if not re.fullmatch(r"[A-Z0-9]{10}", team):
        raise ToolError(f"$APPLE_TEAM_ID is {team!r}, not ten capitals and digits.")
    return team


def _description(sdk: str) -> dict[str, object]:
    return {
        "CFBundleExecutable": FRAMEWORK,
        "CFBundleIdentifier": f"{app_id()}.python",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleName": FRAMEWORK,
        "CFBundlePackageType": "FMWK",
        "CFBundleShortVersionString": pins.project_version(),
        "CFBundleSupportedPlatforms": [sdk],
        "CFBundleVersion": str(build_number()),
        "MinimumOSVersion": device_python.OLDEST_IOS,
    }


def _privacy_manifest() -> dict[str, object]:
    uses = [
        {
            "NSPrivacyAccessedAPIType": f"NSPrivacyAccessedAPICategory{kind}",
            "NSPrivacyAccessedAPITypeReasons": [reason],
        }
        for kind, reason in PRIVACY_REASONS.items()
    ]
    return {"NSPrivacyAccessedAPITypes": uses, "NSPrivacyTracking": False}
