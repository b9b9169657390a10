"""How long a teacher waits for the marks: `marking.py [HAND_INS]`, or as a part of measure.py."""

import shutil
import sys
import tempfile
from pathlib import Path

from timing import ROOT, TURNS, Cost, cost, header, row, spread

HAND_INS = 300
LESSON = ROOT / "crates/jumpy_part4/src"
MANIFEST = """[package]
name = "my_game"
version = "0.1.0"
edition = "2024"
metadata.course.from = "jumpy_part4"

[dependencies]
common = { path = "../../crates/common" }
"""
UPDATE = "fn update(&mut self, frame: &Frame) {"


def replace(path: Path, old: str, new: str) -> None:
    text = path.read_text()
    if old not in text:
        sys.exit(f"{path} has no {old}")
    path.write_text(text.replace(old, new, 1))


def make_class(folder: Path, count: int, in_update: str = "") -> Path:
    """No two crates are the same. Every other one answers `jump_156`."""
    for number in range(count):
        crate = folder / f"student {number}/my_game"
        shutil.copytree(LESSON, crate / "src")
        (crate / "Cargo.toml").write_text(MANIFEST)
        own_code = f"std::hint::black_box({number}); {in_update}"
        replace(crate / "src/main.rs", UPDATE, f"{UPDATE} {own_code}")
        if number % 2 == 0:
            replace(crate / "src/settings.rs", '"jump_speed", 22.0', '"jump_speed", 26.0')
    return folder


def mark(hand_ins: Path, marks: Path) -> Cost:
    command: list[object] = ["cargo", "course", "mark", hand_ins, "--out", marks]
    return cost(command, {}, ROOT)


def marking(scratch: Path, count: int = HAND_INS) -> None:
    """A class of one builds the tools first, so that is not counted."""
    mark(make_class(scratch / "one", 1), scratch / "one.csv")

    header("Hand-ins", "Time")
    for name, hand_ins in [
        (f"{count} different hand-ins", make_class(scratch / "class", count)),
        ("One endless loop", make_class(scratch / "endless", 1, "loop {}")),
    ]:
        seconds = [mark(hand_ins, scratch / "marks.csv").seconds for _ in range(TURNS)]
        row(name, f"{spread(seconds)} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        marking(Path(temporary), *map(int, sys.argv[1:2]))
