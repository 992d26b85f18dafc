#!/usr/bin/env python3
"""Times written games beside the two brute forces that people write: memoised recursion in C++, and in Python.

Needs `cargo build --release`, and `g++` on the PATH. Every time is the processor's, on one core.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache
from itertools import count
from pathlib import Path
from statistics import geometric_mean

from harness import BINARY, TARGET, finish, report, run, service

Value = Callable[[int, int], int]
Options = Callable[[Value, int, int], list[int]]


def wythoff(of: Value, a: int, b: int) -> list[int]:
    both = [of(a - k, b - k) for k in range(1, min(a, b) + 1)]
    return [of(k, b) for k in range(a)] + [of(a, k) for k in range(b)] + both


def sheet(of: Value, a: int, b: int) -> list[int]:
    return [of(k, b) ^ of(a - k, b) for k in range(1, a)] + [of(a, k) ^ of(a, b - k) for k in range(1, b)]


def fibonacci(of: Value, n: int, most: int) -> list[int]:
    return [of(n - k, min(2 * k, n - k)) for k in range(1, min(n, most) + 1)]


def race(of: Value, a: int, b: int) -> list[int]:
    return [of(a + 1, b), of(a, b + 1), of(2 * a, b), of(a, 2 * b)] if a + b < 1500 else []


# Each game in Python, its start, and its rules as flags.
GAMES: list[tuple[Options, tuple[int, int], list[str]]] = [
    (wythoff, (250, 250), ["--game=wythoff"]),
    (sheet, (250, 250), ["--names=a,b", "--moves=[(k,b),(a-k,b)] for k in 1..a-1; [(a,k),(a,b-k)] for k in 1..b-1"]),
    (fibonacci, (800, 799), ["--game=fibonacci_nim"]),
    (race, (1, 1), ["--names=a,b", "--moves=(a+1,b), (a,b+1), (2*a,b), (a,2*b)", "--ends-when=a+b >= 1500"]),
]

# What a service with the default limits must answer.
WITHIN_REACH = {
    "Wythoff's losing starts to (500,500)": ("/custom/losing", {"game": "wythoff", "to": "500,500"}),
    "a line of play a million moves long": ("/custom", {"moves": "n-1", "piles": [10**6], "include_distance": True}),
    "100,000 piles that become a divisor": (
        "/custom",
        {"moves": "d for d in divisors(n) if d < n", "piles": list(range(1, 100_001))},
    ),
}


def in_python(options: Options, start: tuple[int, int]) -> tuple[float, int]:
    @cache
    def value(a: int, b: int) -> int:
        found = set(options(value, a, b))
        return next(least for least in count() if least not in found)

    before = time.process_time()
    found = value(*start)
    return time.process_time() - before, found


def main() -> None:
    sys.setrecursionlimit(100_000)
    memo = str(TARGET / "custom_memo")
    subprocess.run(["g++", "-O2", "-o", memo, Path(__file__).with_name("custom_memo.cpp")], check=True)
    ratios = []
    for options, (a, b), rules in GAMES:
        ask = [BINARY, "ask", "custom", f"--piles=({a},{b})", "--include-nim-values", "--max-options=0", *rules]
        turns = [(run(*ask), run(memo, options.__name__, str(a), str(b))) for _ in range(3)]
        (own, answer), (cpp, printed) = min(turn[0] for turn in turns), min(turn[1] for turn in turns)
        python, value = in_python(options, (a, b))
        ratios.append((cpp / own, python / own))
        agree = int(json.loads(answer)["nim_sum"]) == int(printed) == value
        report(f"{options.__name__}: nim-value {value} in {own:.3f} s; C++ {cpp:.3f} s; Python {python:.2f} s", agree)
    cpp, python = map(geometric_mean, zip(*ratios, strict=True))
    report(f"geometric mean: {cpp:.2f} times as fast as C++, and {python:.0f} times as fast as Python", cpp >= 2)
    for what, (path, question) in WITHIN_REACH.items():
        with service() as server:
            status, _ = server.ask(path, json.dumps(question).encode())
            report(f"{what}: {server.cpu_seconds():.2f} s, {server.peak_mib():.0f} MiB", status == 200)
    finish()


if __name__ == "__main__":
    main()
