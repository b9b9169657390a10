"""Fresh clones, of today's course and of the release that it is compared with."""

import subprocess
from pathlib import Path

from timing import ROOT, Cost, row, spread

RELEASED = "0b3ea0b"
COLUMNS = ("Now", "The last release", "Ratio", "Ratio of CPU time")


def clone(commit: str, folder: Path) -> Path:
    """With its libraries downloaded, and nothing built."""
    subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "-q", commit], cwd=folder, check=True)
    subprocess.run(["cargo", "fetch", "-q"], cwd=folder, check=True)
    return folder


def compare(name: str, pairs: list[tuple[Cost, Cost]]) -> None:
    """A row under `COLUMNS`. In each pair, today's course comes first."""
    row(
        name,
        f"{spread([now.seconds for now, _ in pairs])} s",
        f"{spread([then.seconds for _, then in pairs])} s",
        spread([now.seconds / then.seconds for now, then in pairs]),
        spread([now.cpu / then.cpu for now, then in pairs]),
    )
