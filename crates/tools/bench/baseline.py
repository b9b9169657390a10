"""Fresh clones, of today's course and of the release that it is compared with."""

import subprocess
from pathlib import Path

from timing import ROOT

RELEASED = "0b3ea0b"


def clone(commit: str, folder: Path) -> Path:
    """With its libraries downloaded, and nothing built."""
    subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "-q", commit], cwd=folder, check=True)
    subprocess.run(["cargo", "fetch", "-q"], cwd=folder, check=True)
    return folder
