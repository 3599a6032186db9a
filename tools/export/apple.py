"""What the iOS and macOS exports share."""

from tools.paths import ROOT


def declared_languages() -> str:
    """For Info.plist. Godot lists only the catalogues that load at start, and ours load later."""
    catalogues = sorted((ROOT / "assets" / "translations").glob("*.po"))
    codes = ["en", *(file.stem.replace("_", "-") for file in catalogues)]
    strings = "".join(f"<string>{code}</string>" for code in codes)
    return f"<key>CFBundleLocalizations</key><array>{strings}</array>"
