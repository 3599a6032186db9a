"""macOS: a universal app bundle, signed and perhaps notarised, and the same as a zip."""

import os
from pathlib import Path

from tools.export.apple import declared_languages
from tools.export.device import Device, app_id, build_number
from tools.export.target import Options
from tools.shell import ToolError, run, say
from tools.toolchain import device_python, xcode

IDENTITY, NOTARY_PROFILE = "APPLE_SIGNING_IDENTITY", "APPLE_NOTARY_PROFILE"


class Macos(Device):
    platform = "macos"
    program = "Quintet.app"
    architectures = ("universal",)

    @staticmethod
    def check_tools() -> None:
        xcode.check("macOS", ["macosx"], "Xcode or its command line tools")
        app_id()
        if os.environ.get(NOTARY_PROFILE) and not os.environ.get(IDENTITY):
            raise ToolError(f"${NOTARY_PROFILE} needs ${IDENTITY}: Apple notarises signed apps.")

    def python_for(self, arch: str) -> Path:
        return device_python.macos_python()

    def exports(self) -> dict[str, Options]:
        options: Options = {
            "application/additional_plist_content": declared_languages(),
            "application/bundle_identifier": app_id(),
            "application/version": str(build_number()),
        }
        return {self.program: {**super().exports()[self.program], **options}}

    def finish(self, release: Path) -> None:
        app = release / self.program
        for code in [*app.glob("Contents/Frameworks/*.dylib"), app]:  # from the inside out
            _sign(code)
        run(["codesign", "--verify", "--deep", "--strict", app])
        if profile := os.environ.get(NOTARY_PROFILE):
            _notarise(app, profile)

    def archive(self, release: Path) -> Path:
        return _zip(release / self.program, release.with_name("quintet-macos.zip"))

    def caveat(self) -> str:
        blocked = f"Other Macs will block this app. Set ${IDENTITY} and ${NOTARY_PROFILE}."
        return "" if os.environ.get(NOTARY_PROFILE) else blocked


def _sign(code: Path) -> None:
    # The hardened runtime loads only libraries of the app's team, and an ad-hoc app has none.
    identity = os.environ.get(IDENTITY) or "-"
    hardened = [] if identity == "-" else ["--timestamp", "--options", "runtime"]
    run(["codesign", "--force", "--sign", identity, *hardened, code])


def _notarise(app: Path, profile: str) -> None:
    say("Waiting for Apple to notarise the app...")
    upload = _zip(app, app.with_suffix(".zip"))
    log = run(["xcrun", "notarytool", "submit", upload, "--keychain-profile", profile, "--wait"])
    upload.unlink()
    if "status: Accepted" not in log:  # a refusal can come with exit status 0
        raise ToolError(f"Apple did not notarise the app:\n{log.strip()}")
    run(["xcrun", "stapler", "staple", app])


def _zip(app: Path, file: Path) -> Path:
    run(["ditto", "-c", "-k", "--keepParent", app, file])
    return file
