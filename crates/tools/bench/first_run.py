"""How long a class waits for its first picture."""

import shutil
from pathlib import Path

from baseline import COLUMNS, RELEASED, clone, compare
from timing import Cost, cost, header

TURNS = 5
ONE_FRAME = "--headless --frames 1"
WAITS = {
    "A fresh clone": f"cargo course run {ONE_FRAME}",
    "Then `new`": f"cargo course new my_game && cargo course run my_game {ONE_FRAME}",
}


def waits_at(commit: str, scratch: Path) -> list[Cost]:
    folder = clone(commit, scratch / "clone")
    costs = [cost(["sh", "-c", command], {}, folder) for command in WAITS.values()]
    shutil.rmtree(folder)
    return costs


def first_run(scratch: Path) -> None:
    """Today's last commit and the last release take turns."""
    turns = [(waits_at("HEAD", scratch), waits_at(RELEASED, scratch)) for _ in range(TURNS)]
    header("To the first frame", *COLUMNS)
    for n, name in enumerate(WAITS):
        compare(name, [(now[n], then[n]) for now, then in turns])
