"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ADDON = ROOT / "addons" / "python"
DIST = ROOT / "dist"
TOOLCHAIN = ROOT / ".toolchain"
CACHE = TOOLCHAIN / "cache"  # downloads, kept so that an interrupted set-up resumes
