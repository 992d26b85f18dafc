#!/usr/bin/env python3
"""Times the general searches beside the arrays that a contest programmer would write, in `arrays.cpp`.

Needs `cargo build --release`, and `g++` on the PATH. Every time is the processor's, with start-up, and the best of five.
"""

import json
import random
import statistics
import subprocess
import time
from pathlib import Path

from harness import BINARY, TARGET, finish, report, run, service

TURNS = 5
RACE = ["race", "--piles=1,1", "--moves=+1,*2"]
NEAR_DIAGONAL = ["--names=a,b", "--moves=(a-k,b-l) for k in 1..a for l in 1..b if abs(k-l) < 3"]
NO_REPEATS = ["--names=n,last=0", "--moves=(n-k,k) for k in 1..3 if k != last"]
NIM_SUM = ["--include-nim-values", "--max-options=0"]

# The baseline's name and size, our question, and the field of our answer that the baseline prints.
QUESTIONS = [
    ("race_distance", 3000, [*RACE, "--target=3000", "--include-distance"], "distance"),
    ("race_distance", 8000, [*RACE, "--target=8000", "--include-distance"], "distance"),
    ("race_winner", 3000, [*RACE, "--target=3000"], "winner"),
    ("squares_distance", 2_000_000, ["stones/analysis", "--moves=squares", "--rule=normal", "--n=2e6"], "distance"),
    ("wythoff", 500, ["custom", "--game=wythoff", "--piles=(500,500)", *NIM_SUM], "nim_sum"),
    ("near_diagonal", 128, ["custom", *NEAR_DIAGONAL, "--piles=(128,128)", *NIM_SUM], "nim_sum"),
    ("no_repeats", 10**6, ["custom", *NO_REPEATS, "--piles=1000000", "--include-distance"], "distance"),
]


def in_turns(ours: list[str], theirs: list[str]) -> tuple[tuple[float, bytes], tuple[float, bytes]]:
    turns = [(run(*ours), run(*theirs)) for _ in range(TURNS)]
    return min(turn[0] for turn in turns), min(turn[1] for turn in turns)


def compare(what: str, own: float, cpp: float, agree: bool) -> None:
    report(f"{what}: C++ {cpp * 1e3:.0f} ms; ours {own * 1e3:.0f} ms; ratio {cpp / own:.2f}", agree and own <= cpp)


def time_a_file(arrays: str) -> None:
    largest = 1_000_000
    path = TARGET / "small_piles.txt"
    path.write_text("".join(f"{pile}\n" for pile in random.Random(1).choices(range(largest + 1), k=500_000)))

    def reading(*command: str) -> list[str]:
        return ["sh", "-c", 'exec "$@" < "$0"', str(path), *command]

    ours = reading(BINARY, "custom", "--moves=n-1, n//2")
    (own, answers), (cpp, printed) = in_turns(ours, reading(arrays, "halving_file", str(largest)))
    compare("a file of 500,000 piles of `n-1, n//2`", own, cpp, answers == printed)


def time_quickest_losses() -> None:
    table = [BINARY, "ask", "custom/table", "--game=wythoff", "--to=300,300"]
    (losses, _), (distances, _) = in_turns([*table, "--include-quickest-loss"], [*table, "--include-distance"])
    report(f"Wythoff's quickest losses {losses:.3f} s, and distances {distances:.3f} s", losses <= 2 * distances)


def time_a_small_table() -> None:
    def milliseconds(sizes: list[int]) -> float:
        with service() as server:
            for size in sizes:
                question = {"moves": "n-1, n-isqrt(n)", "to": str(size), "include_nim_values": True}
                before = time.perf_counter()
                server.ask("/custom/table", json.dumps(question).encode())
            return (time.perf_counter() - before) * 1e3

    cold, warm = (statistics.median(milliseconds(sizes) for _ in range(TURNS)) for sizes in ([50], [900_000, 50]))
    report(f"a small table: {cold:.2f} ms on a new service, and {warm:.2f} ms after a large one", warm <= 1.5 * cold)


def main() -> None:
    arrays = str(TARGET / "arrays")
    subprocess.run(["g++", "-O2", "-o", arrays, Path(__file__).with_name("arrays.cpp")], check=True)
    for name, size, question, field in QUESTIONS:
        (own, answer), (cpp, printed) = in_turns([BINARY, "ask", *question], [arrays, name, str(size)])
        compare(f"{name} {size}", own, cpp, json.loads(answer)[field] == printed.decode().strip())
    time_a_file(arrays)
    time_quickest_losses()
    time_a_small_table()
    seconds, answer = run(BINARY, "ask", "stones/analysis", "--moves=1,primes", "--rule=normal", "--n=5e6")
    report(f"the best play at 5e6 with 1 and the primes: {seconds:.2f} s", json.loads(answer)["distance"] == "2500000")
    finish()


if __name__ == "__main__":
    main()
