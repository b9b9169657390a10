"""Measures what docs/performance.md reports: `measure.py [PART ...]`.

It needs Linux, an X display with a window manager, xdotool, GNU time and pygame-ce.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from commands import race, watch
from first_run import first_class, first_run
from marking import marking
from timing import (
    BUILT,
    CLIMB,
    ROOT,
    SOFTWARE,
    TURNS,
    Cost,
    busy_replay,
    cost,
    header,
    in_turns,
    rate_row,
    row,
    spread,
)


def against_pygame(scratch: Path) -> None:
    pygame = Path(__file__).with_name("jumpy_pygame.py")

    def programs(frames: int) -> list[list[object]]:
        replay = busy_replay(scratch / f"busy-{frames}.toml", frames)
        return [
            [BUILT / "jumpy_part4", "--replay", replay, "--frames", frames],
            [sys.executable, pygame, replay, frames],
            [BUILT / "bench", frames],
        ]

    def compare(name: str, turns: list[list[Cost]], of: Callable[[Cost], float], unit: str) -> None:
        ours, theirs, floor = ([of(run) for run in runs] for runs in zip(*turns))
        figures = (f"{statistics.median(values):.3g} {unit}" for values in (ours, theirs, floor))
        ratios = ([a / b for a, b in zip(ours, other)] for other in (theirs, floor))
        row(name, *figures, *map(spread, ratios))

    header("Measure", "jumpy_part4", "pygame", "Bare loop", "Ours ÷ pygame", "Ours ÷ bare")
    for name, env in [("software", SOFTWARE), ("default", {})]:
        short, long = in_turns(programs(1), env, 31), in_turns(programs(600), env, TURNS)
        compare(f"CPU for 600 frames, {name}", long, lambda run: run.cpu, "s")
        compare(f"Start to first frame, {name}", short, lambda run: run.seconds * 1000, "ms")
        compare(f"Peak memory, {name}", long, lambda run: run.megabytes, "MB")


def rates(_scratch: Path) -> None:
    header("Run, on the software renderer", "Worst error in the rate", "Share of one core")
    runs: list[tuple[str, int, list[object]]] = [
        (f"bouncing_ball at {fps} fps", fps, [BUILT / "bouncing_ball", "--set", f"fps={fps}"])
        for fps in (60, 90, 200)
    ]
    runs.append(
        ("doodle_jump with the lab", 60, [BUILT / "doodle_jump", "--lab", "--replay", CLIMB])
    )
    for name, fps, command in runs:
        rate_row(name, command, fps)


def percent_of_a_core(pid: int, seconds: int = 3) -> float:
    nanoseconds = Path(f"/proc/{pid}/schedstat")
    before = int(nanoseconds.read_text().split()[0])
    time.sleep(seconds)
    return 100 * (int(nanoseconds.read_text().split()[0]) - before) / 1e9 / seconds


def idle(_scratch: Path) -> None:
    header("doodle_jump with the lab", "Share of one core")
    for name, action in [("paused", "key p"), ("minimised", "getactivewindow windowminimize")]:
        command = [str(BUILT / "doodle_jump"), "--lab", "--replay", str(CLIMB)]
        with subprocess.Popen(command, env=os.environ | SOFTWARE) as game:
            subprocess.run(["xdotool", "sleep", "2", *action.split(), "sleep", "1"], check=True)
            row(name, f"{spread([percent_of_a_core(game.pid) for _ in range(TURNS)])}%")
            game.terminate()


def long_replays(scratch: Path) -> None:
    header("Busy play, headless, with a trace", "File", "Time", "Peak memory")
    for minutes in (45, 450):
        replay = busy_replay(scratch / "long.toml", minutes * 3600)
        command = [BUILT / "jumpy_part4", "--headless", "--replay", replay, "--trace", "-"]
        runs = [cost([*command], {}) for _ in range(TURNS)]
        row(
            f"{minutes} minutes",
            f"{replay.stat().st_size / 1e6:.1f} MB",
            f"{spread([run.seconds for run in runs])} s",
            f"{max(run.megabytes for run in runs):.0f} MB",
        )


def lab(_scratch: Path) -> None:
    header("After an hour", "Memory grown", "Go to a frame", "Drag a setting", "Drag fps")
    sys.stdout.flush()
    for lesson in ("bouncing_ball", "jumpy_part4", "doodle_jump"):
        command = ["cargo", "run", "-q", "-p", lesson, "--features", "common/bench"]
        subprocess.run(command, env=os.environ | {"LAB_BENCH": "1"}, cwd=ROOT, check=True)


def builds(scratch: Path) -> None:
    """Each from nothing, outside the repository."""
    copy, alone = scratch / "copy", scratch / "alone"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns("target", ".git", "my"))
    subprocess.run(["cargo", "new", "-q", alone], check=True)
    shutil.copy(ROOT / "crates/tools/bench/src/main.rs", alone / "src")
    for words in ("add -q sdl2@=0.38.1 rand@0.10 anyhow", "fetch -q"):
        subprocess.run(["cargo", *words.split()], cwd=alone, check=True)

    crates = [copy / "crates/jumpy_part4", alone]
    build: list[object] = ["cargo", "build", "-q"]
    first: list[list[float]] = [[], []]
    again: list[list[float]] = [[], []]
    for turn in range(TURNS):
        for n, crate in enumerate(crates):
            env = {"CARGO_TARGET_DIR": str(scratch / f"target-{turn}-{n}")}
            first[n].append(cost(build, env, crate).cpu)
            main = crate / "src/main.rs"
            text = main.read_text()
            for red in range(5):
                main.write_text(text.replace("Color::YELLOW", f"Color::RGB({red}, 0, 0)"))
                again[n].append(cost(build, env, crate).seconds)
            main.write_text(text)

    header("Build", "jumpy_part4", "Bare loop", "Ratio")
    for name, runs in [("First, in CPU time", first), ("After editing one line", again)]:
        ratios = [ours / floor for ours, floor in zip(runs[0], runs[1])]
        row(name, *(f"{spread(values)} s" for values in runs), spread(ratios))


PARTS: list[Callable[[Path], None]] = [
    against_pygame,
    rates,
    idle,
    long_replays,
    lab,
    builds,
    first_run,
    first_class,
    watch,
    race,
    marking,
]


def main() -> None:
    parts = {part.__name__: part for part in PARTS}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"there is no part {unknown.pop()}; the parts are {', '.join(parts)}")
    for name in sys.argv[1:] or parts:
        for package in ("bench", "course", "bouncing_ball", "jumpy_part4", "doodle_jump"):
            subprocess.run(["cargo", "build", "-q", "-p", package], cwd=ROOT, check=True)
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))


if __name__ == "__main__":
    main()
