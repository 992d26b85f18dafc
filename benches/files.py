#!/usr/bin/env python3
"""The command line's speed and memory. Needs a C compiler, GNU time, and `cargo build --release`.

Usage: benches/files.py [OTHER_BINARY]. Another build, such as the last release, takes turns with this one.
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import BINARY, finish, report

rng = random.Random(1517)


def multiplication_game() -> str:
    return str(rng.randrange(2, 2**32 - 1))


def timus_game() -> str:
    """A game at the limits of Timus 1087."""
    moves = [1, *rng.sample(range(2, 10_001), 49)]
    return f"10000 50\n{' '.join(map(str, moves))}"


def small_game() -> str:
    return f"{rng.randint(1, 10_000)} 3\n1 {rng.randint(2, 100)} {rng.randint(2, 10_000)}"


def tiny_game() -> str:
    return f"{rng.randint(1, 100)} 3\n1 {rng.randint(2, 10)} {rng.randint(2, 20)}"


def write_games(folder: Path, count: int, game: Callable[[], str]) -> Path:
    path = folder / "input"
    with path.open("w") as file:
        file.writelines(game() + "\n" for _ in range(count))
    return path


def run(command: list[str], source: Path) -> tuple[float, bytes]:
    """The seconds that `command` takes from a file to a file, and its output."""
    with source.open() as stdin, tempfile.TemporaryFile() as stdout:
        start = time.perf_counter()
        subprocess.run(command, stdin=stdin, stdout=stdout, check=True)
        seconds = time.perf_counter() - start
        stdout.seek(0)
        return seconds, stdout.read()


def against_c(title: str, game: str, source: Path, baseline: str, least_ratio: float, rounds: int) -> None:
    """Times each program in turn, and compares the best times."""
    compiled = str(source.with_name("baseline"))
    subprocess.run(["cc", "-O2", "-o", compiled, Path(__file__).with_name(baseline)], check=True)
    commands = [[compiled], *([binary, game] for binary in [BINARY, *sys.argv[1:]])]
    turns = [[run(command, source) for command in commands] for _ in range(rounds)]
    report(f"{title}: every output is the same", len({output for turn in turns for _, output in turn}) == 1)
    in_c, ours, *others = (min(seconds for seconds, _ in runs) for runs in zip(*turns, strict=True))

    def beside_c(seconds: float) -> str:
        return f"{seconds * 1000:.0f} ms, {in_c / seconds:.1f} times as fast as C"

    other = "".join(f"; the other build {beside_c(seconds)}" for seconds in others)
    report(f"{title}: {beside_c(ours)} at {in_c * 1000:.0f} ms{other}", in_c >= least_ratio * ours)


def few_moves(folder: Path, title: str, game: Callable[[], str], most_ratio: float) -> None:
    """Compares games of three moves with games of a range, which a formula answers, and so need no sieve at all."""

    def least_cpu(command: list[str], source: Path) -> float:
        def once() -> float:
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            run(command, source)
            return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

        return min(once() for _ in range(7))

    count = 200_000
    by_formula = least_cpu([BINARY, "stones"], write_games(folder, count, lambda: f"{rng.randint(1, 10_000)} 3\n1 2 3"))
    source = write_games(folder, count, game)
    ours, *others = (least_cpu([binary, "stones"], source) for binary in [BINARY, *sys.argv[1:]])
    other = "".join(f"; the other build {seconds * 1000:.0f} ms" for seconds in others)
    times = f"{ours * 1000:.0f} ms of CPU, {ours / by_formula:.1f} times as much as by a formula{other}"
    report(f"{count:,} games of three moves and {title}: {times}", ours <= most_ratio * by_formula)


def one_search(folder: Path) -> None:
    """Many games with the same moves should cost little more than the largest of them alone."""
    largest, command = 30_000_000, [BINARY, "stones", "--moves=squares", "--rule=normal"]
    alone = write_games(folder, 1, lambda: str(largest))
    one = min(run(command, alone)[0] for _ in range(3))
    many = write_games(folder, 100_000, lambda: str(rng.randint(1, largest)))
    whole = min(run(command, many)[0] for _ in range(3))
    times = f"{whole * 1000:.0f} ms, and the largest alone {one * 1000:.0f} ms"
    report(f"100,000 piles with the squares: {times}", whole < 2 * one)


def nim(folder: Path, count: int) -> float:
    """The seconds for a game of Nim whose piles are one list, with the nim-value of each in the answer."""
    piles = " ".join(str(rng.randint(1, 10**9)) for _ in range(count))
    question = json.dumps([{"piles": piles, "moves": "1..", "rule": "normal", "max_winning_moves": 1}])
    source = write_games(folder, 1, lambda: question)
    return min(run([BINARY, "ask", "stones/piles/batch"], source)[0] for _ in range(5))


def flat_memory(game: str, source: Path) -> None:
    command = ["/usr/bin/time", "-f%e %M", BINARY, game, str(source)]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    seconds, kib = map(float, done.stderr.split())
    report(f"ten million lines of {game}: {seconds:.1f} s, peak {kib / 1024:.1f} MiB", kib < 32 * 1024)


def main(folder: Path) -> None:
    source = write_games(folder, 1_000_000, multiplication_game)
    against_c("a million lines of multiplication", "multiplication", source, "usual.c", least_ratio=4, rounds=9)
    source = write_games(folder, 50_000, timus_game)
    against_c("50,000 Timus games", "stones", source, "forward_sieve.c", least_ratio=6, rounds=5)
    few_moves(folder, "up to 10,000 stones", small_game, most_ratio=4.5)
    few_moves(folder, "up to 100 stones", tiny_game, most_ratio=1.5)
    one_search(folder)
    fifth, million = nim(folder, 200_000), nim(folder, 1_000_000)
    times = f"{fifth * 1000:.0f} ms, and a million {million * 1000:.0f} ms"
    report(f"200,000 piles of Nim: {times}", fifth < 0.2 and million <= 6 * fifth)
    flat_memory("multiplication", write_games(folder, 10_000_000, multiplication_game))
    flat_memory("stones", write_games(folder, 5_000_000, small_game))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
    finish()
