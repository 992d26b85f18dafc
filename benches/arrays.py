#!/usr/bin/env python3
"""Times each question beside the plain program that a contest programmer would write for it, in `arrays.cpp`.

Needs `cargo build --release`, and `g++` on the PATH. A command's time is the processor's, with start-up. A request's is
the clock's, on a new service. Each is the best of five turns. Arguments pick the programs whose names contain them.
"""

import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from harness import BINARY, ENDLESS, TARGET, finish, report, run, service

TURNS = 5
PROGRAMS = str(TARGET / "arrays")


@dataclass
class Case:
    program: str
    # A usual size, and one that is about ten times the work.
    sizes: tuple[int, int]
    route: str
    # Its fields for a size, as in a query but with nothing escaped.
    fields: Callable[[int], str]
    # The keys that lead to what the program prints. With none, it prints the whole answer.
    printed: str = ""

    def pairs(self, size: int) -> list[tuple[str, str]]:
        return parse_qsl(self.fields(size).replace("%", "%25").replace("+", "%2B"))

    def flags(self, size: int) -> list[str]:
        return [f"--{name.replace('_', '-')}={value}".removesuffix("=true") for name, value in self.pairs(size)]

    def agrees(self, answer: bytes, printed: bytes) -> bool:
        if not self.printed:
            return answer == printed
        part = json.loads(answer)
        for key in self.printed.split():
            part = part[key]
        return str(part) == printed.decode().strip()


STONES = f"moves={ENDLESS}&rule=normal"
RACE = "piles=1,1&moves=+1,*2"
HALVING = "target=0&moves=-1,/2"
NEAR_DIAGONAL = "names=a,b&moves=(a-k,b-l) for k in 1..a for l in 1..b if abs(k-l) < 3"
NO_REPEATS = "names=n,last=0&moves=(n-k,k) for k in 1..3 if k != last"
WRITTEN_RACE = "names=a,b&moves=(a+1,b), (a,b+1), (2*a,b), (a,2*b)&piles=(1,1)"
DIGITS = "moves=n-d for d in digits(n)"
DIVISORS = "moves=n-d for d in divisors(n) if d < n"
DISTANCE = "include_distance=true"
VALUES = "include_nim_values=true"
NIM_SUM = f"{VALUES}&max_options=0"
SMALL = (10**5, 10**6)
LARGE = (10**6, 10**7)

QUESTIONS = [
    Case("multiplication_distance", (10**8, 10**9), "multiplication/analysis", lambda n: f"n={n}", "distance"),
    Case("multiplication_bands", LARGE, "multiplication/table.csv", lambda n: f"n={n}"),
    Case("stones_winner", LARGE, "stones", lambda n: f"{STONES}&n={n}", "winner"),
    Case("stones_losing", LARGE, "stones/losing", lambda n: f"{STONES}&to={n}", "count"),
    Case("stones_distance", SMALL, "stones/analysis", lambda n: f"{STONES}&n={n}", "distance"),
    Case("stones_distance_table", SMALL, "stones/table.csv", lambda n: f"{STONES}&count={n}&{DISTANCE}"),
    Case("stones_value_table", SMALL, "stones/table.csv", lambda n: f"{STONES}&count={n}&{VALUES}"),
    Case("stones_two_values", LARGE, "stones/piles", lambda n: f"{STONES}&piles={n} {n // 2}", "nim_sum"),
    Case(
        "stones_period",
        (65, 66),
        "stones/period",
        lambda n: f"moves=13,24,42,53,{n}&rule=normal",
        "outcome_period period",
    ),
    Case(
        "squares_distance",
        (200_000, 2_000_000),
        "stones/analysis",
        lambda n: f"moves=squares&rule=normal&n={n}",
        "distance",
    ),
    Case(
        "three_piles_distance",
        (100, 215),
        "stones/piles/analysis",
        lambda n: f"moves=1,3,4&rule=normal&piles={n};{n};{n}&{DISTANCE}",
        "distance",
    ),
    Case("grundy_winner", (10_000, 32_000), "splitting", lambda n: f"game=grundy&piles={n}", "winner"),
    Case("grundy_table", (10_000, 32_000), "splitting/table.csv", lambda n: f"game=grundy&count={n}&{VALUES}"),
    Case("grundy_losing", (10_000, 32_000), "splitting/losing", lambda n: f"game=grundy&to={n}", "count"),
    Case("kayles_distance", (30, 42), "splitting", lambda n: f"game=kayles&piles={n}&{DISTANCE}", "distance"),
    Case("halving_winner", LARGE, "race", lambda n: f"{HALVING}&piles={n}", "winner"),
    Case("halving_table", SMALL, "race/table.csv", lambda n: f"{HALVING}&count={n}&{DISTANCE}"),
    Case("race_winner", (3000, 8000), "race", lambda n: f"{RACE}&target={n}", "winner"),
    Case("race_distance", (3000, 8000), "race", lambda n: f"{RACE}&target={n}&{DISTANCE}", "distance"),
    Case(
        "race_distance", (500, 1500), "custom", lambda n: f"{WRITTEN_RACE}&ends_when=a+b >= {n}&{DISTANCE}", "distance"
    ),
    Case("wythoff_value", (230, 500), "custom", lambda n: f"game=wythoff&piles=({n},{n})&{NIM_SUM}", "nim_sum"),
    Case("near_diagonal_value", (72, 128), "custom", lambda n: f"{NEAR_DIAGONAL}&piles=({n},{n})&{NIM_SUM}", "nim_sum"),
    Case("no_repeats_distance", SMALL, "custom", lambda n: f"{NO_REPEATS}&piles={n}&{DISTANCE}", "distance"),
    Case("digits_winner", SMALL, "custom", lambda n: f"{DIGITS}&piles={n}", "winner"),
    Case("digits_check", SMALL, "custom/check", lambda n: f"{DIGITS}&loses_when=n%10 == 0&to={n}", "holds"),
    Case("divisors_losing", (20_000, 100_000), "custom/losing", lambda n: f"{DIVISORS}&to={n}", "count"),
    Case("root_table", SMALL, "custom/table.csv", lambda n: f"moves=n-1, n-isqrt(n)&to={n - 1}&{VALUES}"),
]

# A file has half as many piles as its largest, and its route is the command that reads it.
FILES = [
    Case("stones_file", (20_000, 200_000), "stones", lambda _: STONES),
    Case("grundy_file", (10_000, 32_000), "splitting", lambda _: "game=grundy"),
    Case("halving_file", SMALL, "custom", lambda _: "moves=n-1, n//2"),
    Case("digits_file", SMALL, "custom", lambda _: DIGITS),
]
MOST_GAMES_OVER_HTTP = 100_000

Timed = tuple[float, bytes]


def over_http(path: str, body: bytes | None = None) -> Timed:
    with service() as server:
        before = time.perf_counter()
        _, answer = server.ask(path, body)
        return time.perf_counter() - before, answer


def compare(case: Case, size: int, ways: dict[str, Callable[[], Timed]]) -> None:
    """Times our `ways` in turns with the one that is called C++."""
    turns = [{name: way() for name, way in ways.items()} for _ in range(TURNS)]
    best = {name: min(turn[name] for turn in turns) for name in ways}
    theirs, printed = best.pop("C++")
    if not all(case.agrees(answer, printed) for _, answer in best.values()):
        raise SystemExit(f"{case.program} {size}: the answers differ")
    ours = "; ".join(
        f"{name} {seconds * 1e3:.1f} ms, ratio {theirs / seconds:.2f}" for name, (seconds, _) in best.items()
    )
    is_met = all(seconds <= theirs for seconds, _ in best.values())
    report(f"{case.program} {size} by {case.route}: C++ {theirs * 1e3:.1f} ms; {ours}", is_met)


def time_a_question(case: Case, size: int) -> None:
    ways: dict[str, Callable[[], Timed]] = {
        "C++": lambda: run(PROGRAMS, case.program, str(size)),
        "ask": lambda: run(BINARY, "ask", case.route, *case.flags(size)),
        "HTTP": lambda: over_http(f"/{case.route}?{urlencode(case.pairs(size))}"),
    }
    compare(case, size, ways)


def time_a_file(case: Case, size: int) -> None:
    piles = random.Random(1).choices(range(size + 1), k=size // 2)
    path = TARGET / "piles.txt"
    path.write_text("".join(f"{pile}\n" for pile in piles))

    def reading(*command: str) -> Timed:
        return run("sh", "-c", 'exec "$@" < "$0"', str(path), *command)

    ways: dict[str, Callable[[], Timed]] = {
        "C++": lambda: reading(PROGRAMS, case.program, str(size)),
        "file": lambda: reading(BINARY, case.route, *case.flags(size)),
    }
    if len(piles) <= MOST_GAMES_OVER_HTTP:
        ways["HTTP"] = lambda: over_http(f"/{case.route}/batch?{urlencode(case.pairs(size))}", path.read_bytes())
    compare(case, size, ways)


def time_quickest_losses() -> None:
    table = [BINARY, "ask", "custom/table", "--game=wythoff", "--to=300,300"]
    turns = [(run(*table, "--include-quickest-loss")[0], run(*table, "--include-distance")[0]) for _ in range(TURNS)]
    losses, distances = map(min, zip(*turns, strict=True))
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


def time_the_primes() -> None:
    seconds, answer = run(BINARY, "ask", "stones/analysis", "--moves=1,primes", "--rule=normal", "--n=5e6")
    report(f"the best play at 5e6 with 1 and the primes: {seconds:.2f} s", json.loads(answer)["distance"] == "2500000")


def main() -> None:
    subprocess.run(["g++", "-O2", "-o", PROGRAMS, Path(__file__).with_name("arrays.cpp")], check=True)
    wanted = sys.argv[1:]
    for cases, measure in ((QUESTIONS, time_a_question), (FILES, time_a_file)):
        for case in cases:
            if not wanted or any(word in case.program for word in wanted):
                for size in case.sizes:
                    measure(case, size)
    if not wanted:
        time_quickest_losses()
        time_a_small_table()
        time_the_primes()
    finish()


if __name__ == "__main__":
    main()
