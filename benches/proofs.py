#!/usr/bin/env python3
"""Times proofs of written games: which are found, how soon, and how fast they answer a file.

Needs `cargo build --release`, and `cc` on the PATH.
"""

import json
import random
import subprocess
import time
from math import isqrt
from pathlib import Path
from statistics import median

from harness import BINARY, TARGET, finish, report, run, service

NIM_2 = "(a-k,b) for k in 1..a; (a,b-k) for k in 1..b"
NIM_3 = "(a-k,b,c) for k in 1..a; (a,b-k,c) for k in 1..b; (a,b,c-k) for k in 1..c"
FIRST_NOT_ALL = "n, most=max(n-1,0)"

# The names, the moves and the ending of each. All are tried under both rules.
GAMES = [
    ("n", "n-k for k in [2,7,8,31,55]", ""),
    ("n", "n-k for k in 1..1000", ""),
    ("n", "n-k for k in 1..n if k%3 == 1 or k == 2", ""),
    ("n", "n-k for k in 1..n%7+1", ""),
    ("n", "n-k for k in 1..n//2", ""),
    ("n", "n-k for k in n//3..n//2 if k", ""),
    ("n", "n-1, (n+1)//2", ""),
    ("n", "n-1, n//3", ""),
    ("n", "n-1, n//10", ""),
    ("n", "n//k for k in 2..6", ""),
    ("n", "n+1 if n%2 and n > 1, n/2 if n%2 == 0", ""),
    ("n", "n+k for k in 1..10", "n >= 100"),
    ("n", "n+1, n*2", "n >= 2025"),
    (FIRST_NOT_ALL, "(n-k, k) for k in 1..most", ""),
    (FIRST_NOT_ALL, "(n-k, 2*k) for k in 1..most", ""),
    ("n, last=0", "(n-k, k) for k in 1..10 if k != last", ""),
    ("n, last=0", "(n-k, k) for k in 1..6 if k != last and k != 7-last", ""),
    ("n, odd=0, turn=0", "(n-k, (odd + k*(1-turn))%2, 1-turn) for k in 1..3", ""),
    ("n, used=0", "(n-k, used | 1<<k) for k in 1..6 if (used & 1<<k) == 0", ""),
    ("a, b", NIM_2, ""),
    ("a, b", f"{NIM_2}; (a-1,b-1)", ""),
    ("a, b", f"{NIM_2}; (a-k,b-k) for k in 1..a", ""),
    ("a, b", f"{NIM_2}; (a-k,b-2*k) for k in 1..a; (a-2*k,b-k) for k in 1..b", ""),
    ("a, b", "(a-2,b-1), (a-1,b-2), (a+1,b-2), (a-2,b+1)", ""),
    ("a, b", "(a-k,b) for k in 1..12; (a,b-k) for k in 1..12", ""),
    ("a, b", "(a-k,b+k) for k in 1..a; (a,b-k) for k in 1..b", ""),
    ("a, b, c", NIM_3, ""),
    ("a, b, c", f"{NIM_3}; (a-k,b-k,c-k) for k in 1..a", ""),
    ("a, b, c", "(a-1,b-1,c), (a-1,b,c-1), (a,b-1,c-1)", ""),
    ("a, b, c", "(k,b,c) for k in 0..a-1; (a,k,c) for k in a+1..b-1; (a,b,k) for k in b+1..c-1", ""),
]


def on_a_new_service(path: str, question: dict[str, object]) -> tuple[bool, float]:
    """Whether it is answered, and the milliseconds that it takes."""
    with service() as server:
        server.ask("/health")
        before = time.perf_counter()
        status, _ = server.ask(path, json.dumps(question).encode())
        return status == 200, 1000 * (time.perf_counter() - before)


def strategies() -> None:
    times = []
    for names, moves, ends_when in GAMES:
        for rule in ["normal", "misere"]:
            question: dict[str, object] = {"names": names, "moves": moves, "ends_when": ends_when, "rule": rule}
            is_proved, milliseconds = on_a_new_service("/custom/strategy", question)
            print(f"       {'proved' if is_proved else 'no proof'} in {milliseconds:.1f} ms: {moves} ({rule})")
            if is_proved:
                times.append(milliseconds)
    report(f"{len(times)} of {2 * len(GAMES)} strategies are proved", len(times) >= 0.93 * 2 * len(GAMES))
    report(f"the median takes {median(times):.1f} ms", median(times) <= 10)


def huge_starts() -> None:
    for game, pile in [("wythoff", f"({10**18},{7 * 10**17})"), ("fibonacci_nim", str(10**18))]:
        turns = [on_a_new_service("/custom", {"game": game, "piles": [pile]}) for _ in range(9)]
        milliseconds = median(taken for _, taken in turns)
        report(f"{game} at 10^18: {milliseconds:.1f} ms", all(ok for ok, _ in turns) and milliseconds <= 20)


def judges_file() -> None:
    rng = random.Random(1)
    lines = []
    for _ in range(100_000):
        # A tenth of the pairs lose. The gap is small enough that doubles get those right.
        gap = rng.randrange(10**7)
        low = (gap + isqrt(5 * gap * gap)) // 2
        is_lost = rng.random() < 0.1
        lines.append(f"{low} {low + gap}\n" if is_lost else f"{rng.randrange(10**9)} {rng.randrange(10**9)}\n")
    pairs = TARGET / "wythoff.txt"
    pairs.write_text("".join(lines))
    usual = TARGET / "wythoff"
    subprocess.run(["cc", "-O2", "-o", usual, Path(__file__).with_name("wythoff.c"), "-lm"], check=True)
    commands = [f"exec {BINARY} custom --game wythoff --words 1,0 < {pairs}", f"exec {usual} < {pairs}"]
    turns = [[run("sh", "-c", command) for command in commands] for _ in range(9)]
    own, answers = min(turn[0] for turn in turns)
    in_c, expected = min(turn[1] for turn in turns)
    what = f"100,000 pairs for Wythoff's game: {1000 * own:.1f} ms; C {1000 * in_c:.1f} ms"
    report(what, answers == expected and own <= in_c)


def main() -> None:
    strategies()
    huge_starts()
    judges_file()
    finish()


if __name__ == "__main__":
    main()
