"""The parts of the benchmark that measure `cargo course`."""

import shutil
import statistics
import subprocess
import time
from pathlib import Path

from timing import BUILT, CLIMB, ROOT, busy_replay, header, rate_row, row, spread

COURSE = str(BUILT / "course")
DRAW = "fn draw(&self, screen: &mut Screen) {"


def edit(main: Path, text: str, mark: str) -> None:
    """Saves a game that prints `mark` whenever it draws."""
    main.write_text(text.replace(DRAW, f'{DRAW} println!("{mark}");'))


def wait_for(mark: str, game: "subprocess.Popen[str]") -> None:
    if game.stdout is None or f"{mark}\n" not in game.stdout:
        raise RuntimeError("the game ended before it drew")


def start(command: list[str]) -> "subprocess.Popen[str]":
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    return subprocess.Popen(command, cwd=ROOT, stdout=pipe, stderr=nowhere, text=True)


def by_hand(folder: Path, text: str, mark: str) -> float:
    """The seconds from a save to the first picture, with plain cargo."""
    began = time.perf_counter()
    edit(folder / "src/main.rs", text, mark)
    subprocess.run(["cargo", "build", "-q"], cwd=folder, check=True)
    with start([str(folder / "target/debug" / folder.name), "--frames", "1"]) as game:
        wait_for(mark, game)
        return time.perf_counter() - began


def watched(folder: Path, text: str, replay: Path, saves: int) -> list[float]:
    """The seconds from each save to the picture of the last frame of `replay`."""
    seconds = []
    edit(folder / "src/main.rs", text, "first")
    with start([COURSE, "watch", folder.name, "--replay", str(replay), "--at", "18000"]) as game:
        wait_for("first", game)
        for save in range(saves):
            time.sleep(0.5)
            began = time.perf_counter()
            edit(folder / "src/main.rs", text, f"watched {save}")
            wait_for(f"watched {save}", game)
            seconds.append(time.perf_counter() - began)
        game.terminate()
        game.communicate()
    return seconds


def watch(scratch: Path) -> None:
    """From a save to the same frame, after five minutes of play."""
    replay = busy_replay(scratch / "five.toml", 18000)
    header("A copy of", "With `watch`", "A rebuild and a start", "Ratio")
    for lesson in ("jumpy_part4", "doodle_jump"):
        folder = ROOT / f"my/bench_{lesson}"
        new = [COURSE, "new", folder.name, "--from", lesson]
        subprocess.run(new, cwd=ROOT, stdout=subprocess.DEVNULL, check=True)
        try:
            text = (folder / "src/main.rs").read_text()
            floor = statistics.median(by_hand(folder, text, f"plain {n}") for n in range(9))
            ours = watched(folder, text, replay, 9)
        finally:
            shutil.rmtree(folder)
        row(lesson, f"{spread(ours)} s", f"{floor:.2f} s", spread([it / floor for it in ours]))


def race(scratch: Path) -> None:
    header("Race, on the software renderer", "Worst error in the rate", "Share of one core")
    for old, new, fps, replay in [
        ("ball_4_one_speed", "bouncing_ball", 200, busy_replay(scratch / "busy.toml", 5000)),
        ("jumpy_first_jump", "jumpy_part4", 60, scratch / "busy.toml"),
        ("doodle_3_climb", "doodle_jump", 60, CLIMB),
    ]:
        rate_row(f"{old} against {new}", [COURSE, "race", old, new, "--replay", replay], fps)
