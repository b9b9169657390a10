"""What the parts of the benchmark share."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[3]
BUILT = ROOT / "target/debug"
SOFTWARE = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
CLIMB = ROOT / "docs/replays/doodle_climb.toml"
TURNS = 3


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float


def cost(command: list[object], env: dict[str, str], folder: Path = ROOT) -> Cost:
    """What the command prints is shown only if it fails."""
    with tempfile.NamedTemporaryFile("r") as report, tempfile.TemporaryFile("w+") as errors:
        # A child of Python would inherit Python's peak memory. A child of `time` does not.
        timed = ["time", "-f", "%M", "-o", report.name, *map(str, command)]
        start = time.perf_counter()
        child = subprocess.Popen(
            timed, env=os.environ | env, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        if status != 0:
            errors.seek(0)
            sys.exit(f"{command} failed:\n{errors.read()}")
        return Cost(seconds, usage.ru_utime + usage.ru_stime, int(report.read()) / 1000)


def in_turns(commands: list[list[object]], env: dict[str, str], runs: int) -> list[list[Cost]]:
    """The commands take turns, so that a busy moment falls on all of them alike."""
    return [[cost(command, env) for command in commands] for _ in range(runs)]


def spread(values: list[float]) -> str:
    """The median, and then the least and the greatest."""
    return f"{statistics.median(values):.3g} ({min(values):.3g} to {max(values):.3g})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def rate_row(name: str, command: list[object], fps: int) -> None:
    """A long run less a short one, which takes out the time to build, start and stop."""
    seconds = 10
    runs = [[*command, "--frames", fps * n] for n in (1, 1 + seconds)]
    cost(runs[0], SOFTWARE)
    turns = in_turns(runs, SOFTWARE, TURNS)
    errors = [abs((long.seconds - short.seconds) / seconds - 1) for short, long in turns]
    shares = [(long.cpu - short.cpu) / seconds for short, long in turns]
    row(name, f"{max(errors):.2%}", f"{spread([100 * share for share in shares])}%")


def busy_replay(path: Path, frames: int) -> Path:
    """Six changes of key a second. The player never stops, so every frame is drawn."""
    choose = random.Random(1).choice
    keys = ['"left"', '"right"', '"left", "space"', '"right", "space"']
    events = (f"  {{ frame = {n}, keys = [{choose(keys)}] }},\n" for n in range(1, frames + 1, 10))
    path.write_text(f"frames = {frames}\nevents = [\n{''.join(events)}]\n")
    return path
