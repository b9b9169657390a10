"""How long a class waits for its first picture."""

import shutil
import subprocess
from pathlib import Path

from timing import ROOT, Cost, cost, header, row, spread

TURNS = 5
ONE_FRAME = "--headless --frames 1"
WAITS = {
    "A fresh clone": f"cargo course run {ONE_FRAME}",
    "Then `new`": f"cargo course new my_game && cargo course run my_game {ONE_FRAME}",
}


def waits_in_a_clone(folder: Path) -> list[Cost]:
    subprocess.run(["git", "clone", "-q", ROOT, folder], check=True)
    subprocess.run(["cargo", "fetch", "-q"], cwd=folder, check=True)
    costs = [cost(["sh", "-c", command], {}, folder) for command in WAITS.values()]
    shutil.rmtree(folder)
    return costs


def first_run(scratch: Path) -> None:
    """It times the last commit, with the libraries already downloaded."""
    turns = [waits_in_a_clone(scratch / "clone") for _ in range(TURNS)]
    header("To the first frame", "Time", "CPU time")
    for name, costs in zip(WAITS, zip(*turns, strict=True), strict=True):
        seconds, cpu = [it.seconds for it in costs], [it.cpu for it in costs]
        row(name, f"{spread(seconds)} s", f"{spread(cpu)} s")
