"""How long a class waits for its first picture, and a teacher for the first classroom."""

import shutil
import signal
import subprocess
import time
from pathlib import Path

from timing import ROOT, Cost, cost, header, row, spread

TURNS = 5
ONE_FRAME = "--headless --frames 1"
WAITS = {
    "A fresh clone": f"cargo course run {ONE_FRAME}",
    "Then `new`": f"cargo course new my_game && cargo course run my_game {ONE_FRAME}",
}


def clone(folder: Path) -> Path:
    """The last commit, with the libraries already downloaded."""
    subprocess.run(["git", "clone", "-q", ROOT, folder], check=True)
    subprocess.run(["cargo", "fetch", "-q"], cwd=folder, check=True)
    return folder


def waits_in_a_clone(folder: Path) -> list[Cost]:
    clone(folder)
    costs = [cost(["sh", "-c", command], {}, folder) for command in WAITS.values()]
    shutil.rmtree(folder)
    return costs


def first_run(scratch: Path) -> None:
    turns = [waits_in_a_clone(scratch / "clone") for _ in range(TURNS)]
    header("To the first frame", "Time", "CPU time")
    for name, costs in zip(WAITS, zip(*turns, strict=True), strict=True):
        seconds, cpu = [it.seconds for it in costs], [it.cpu for it in costs]
        row(name, f"{spread(seconds)} s", f"{spread(cpu)} s")


def first_class(scratch: Path) -> None:
    """Each is timed once, since it takes minutes."""
    header("In a fresh clone", "Measured")
    tests = cost(["cargo", "course", "test"], {}, clone(scratch / "tested"))
    row("`cargo course test`", f"{tests.seconds:.0f} s")

    folder, serve = clone(scratch / "served"), ["cargo", "course", "serve", "--port", "0"]
    start = time.monotonic()
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        for words in ("students:", "All is built"):
            if not any(line.startswith(words) for line in server.stdout or []):
                raise RuntimeError(f"the server ended before it said {words}")
            row(f"`cargo course serve`, until {words}", f"{time.monotonic() - start:.0f} s")
        server.send_signal(signal.SIGINT)

    cost(["sh", "-c", f"cargo course run {ONE_FRAME} && cargo course test"], {}, folder)
    size = subprocess.check_output(["du", "-sm", folder / "target"], text=True).split()[0]
    row("`target`, after `serve`, `run` and `test`", f"{size} MB")
