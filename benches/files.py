#!/usr/bin/env python3
"""The command line's speed and memory. Needs a C compiler, GNU time, and `cargo build --release`."""

import random
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import BINARY, finish, report


def write_lines(path: Path, count: int, line: Callable[[], str]) -> Path:
    with path.open("w") as file:
        file.writelines(line() + "\n" for _ in range(count))
    return path


def run(command: list[str], source: Path, sink: Path) -> tuple[float, float]:
    """Seconds, and peak MiB."""
    with source.open() as stdin, sink.open("w") as stdout:
        start = time.perf_counter()
        done = subprocess.run(
            ["/usr/bin/time", "-f%M", *command], stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, check=True
        )
        return time.perf_counter() - start, int(done.stderr) / 1024


def main(folder: Path) -> None:
    rng = random.Random(1517)
    usual, ours, theirs = str(folder / "usual"), folder / "ours.out", folder / "theirs.out"
    subprocess.run(["cc", "-O2", "-o", usual, Path(__file__).with_name("usual.c")], check=True)

    def product() -> str:
        return str(rng.randrange(2, 2**32 - 1))

    def stones() -> str:
        return f"{rng.randint(1, 10_000)} 3\n1 {rng.randint(2, 100)} {rng.randint(2, 10_000)}"

    million = write_lines(folder / "input", 1_000_000, product)
    turns = [(run([BINARY, "multiplication"], million, ours)[0], run([usual], million, theirs)[0]) for _ in range(9)]
    best, baseline = (min(times) for times in zip(*turns, strict=True))
    report("the output is the same as the C solution's", ours.read_bytes() == theirs.read_bytes())
    times = f"{best * 1000:.0f} ms against {baseline * 1000:.0f} ms in C"
    report(f"a million lines: {times}, {baseline / best:.1f} times as fast", baseline >= 2 * best)

    for game, count, line in (("multiplication", 10_000_000, product), ("stones", 5_000_000, stones)):
        seconds, peak = run([BINARY, game], write_lines(folder / "input", count, line), ours)
        report(f"ten million lines of {game}: {seconds:.1f} s, peak {peak:.1f} MiB", peak < 32)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
    finish()
