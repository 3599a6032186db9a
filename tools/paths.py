"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ADDON = ROOT / "addons" / "python"
DIST = ROOT / "dist"
TOOLCHAIN = (ROOT / ".toolchain").resolve()  # several checkouts can link to one
WORK = ROOT / ".work"  # what is half made or recorded for this checkout alone
CACHE = TOOLCHAIN / "cache"  # downloads, kept so that an interrupted set-up resumes
