#!/usr/bin/env python3
"""Batches and questions that come after others, with the default settings. Needs `cargo build --release`."""

import json
import random
import time
from collections.abc import Sequence

from harness import ENDLESS, Server, finish, report, service

MOVES = [int(move) for move in ENDLESS.split(",")]


def timed(server: Server, path: str, body: bytes | None = None) -> tuple[int, bytes, float]:
    start = time.monotonic()
    status, text = server.ask(path, body)
    return status, text, time.monotonic() - start


def batch(server: Server, path: str, items: Sequence[object]) -> tuple[list[bool], float]:
    """Which items were answered, and the seconds that it took."""
    status, text, seconds = timed(server, f"{path}/batch", json.dumps(items).encode())
    return ["error" not in answer for answer in json.loads(text)] if status == 200 else [], seconds


def after_a_far_search(rng: random.Random) -> None:
    items = [{"n": rng.randrange(10**8), "moves": MOVES} for _ in range(1000)]
    with service() as fresh, service() as used:
        used.ask(f"/stones?n=1e30&moves={ENDLESS}")
        (answered, after), (_, alone) = batch(used, "/stones", items), batch(fresh, "/stones", items)
    figures = f"{sum(answered)} answered in {after:.2f} s, against {alone:.2f} s on a new service"
    report(f"1,000 piles after an endless search: {figures}", sum(answered) == 1000 and after < 1.5 * alone)


def one_game(rng: random.Random) -> None:
    wide = [*rng.sample(range(1, 5000), 30), 600_000_000]
    for what, path, items in (
        ("{1, 3·10^8} at 10^18", "/stones", [{"n": "1e18", "moves": [1, 300_000_000]}] * 100),
        ("a window larger than the cache", "/stones", [{"n": 700_000_000 + i, "moves": wide} for i in range(100)]),
        ("{2, 7} at 10^9999", "/multiplication", [{"n": "1e9999", "p": p, "moves": [2, 7]} for p in range(1, 101)]),
    ):
        with service() as server:
            answered, seconds = batch(server, path, items)
        report(f"100 items of {what}: {sum(answered)} answered in {seconds:.2f} s", sum(answered) == 100)


def behind_endless_items(rng: random.Random) -> None:
    with service() as server:
        seconds = timed(server, f"/stones?n=1e9&moves={ENDLESS}")[2]
    slow = {"n": int(0.6 / seconds * 1e9), "moves": MOVES}
    with service() as server:
        endless = [{"n": "1e30", "moves": rng.sample(range(1, 10_000), 50)} for _ in range(2)]
        answered, _ = batch(server, "/stones", [*endless, slow])
    report(f"two endless items and then one of 0.6 s: answered {answered}", answered == [False, False, True])


def either_form(rng: random.Random) -> None:
    for below in (1000, 100_000):
        games = [(rng.randint(1, 10**6), rng.sample(range(1, below), 10)) for _ in range(100_000)]
        file = "".join(f"{n} 10 {' '.join(map(str, moves))}\n" for n, moves in games).encode()
        with service() as server:
            status, text, file_seconds = timed(server, "/stones/batch", file)
        in_file = len(games) if status == 200 else int(json.loads(text)["line"]) - 1
        with service() as server:
            answered, seconds = batch(server, "/stones", [{"n": n, "moves": moves} for n, moves in games])
        figures = f"{sum(answered):,} as JSON in {seconds:.1f} s, and {in_file:,} as a file in {file_seconds:.1f} s"
        report(f"100,000 games of 10 moves below {below:,}: {figures}", sum(answered) >= 0.85 * in_file)


def too_large_an_answer() -> None:
    with service() as server:
        status, text, seconds = timed(server, "/multiplication/batch", json.dumps(["1e9999"] * 100_000).encode())
    report(f'100,000 times "1e9999": {status} in {seconds:.1f} s', status == 422 and b'"size"' in text)


def asking_again(rng: random.Random) -> None:
    moves = ",".join(map(str, [*rng.sample(range(1, 5000), 30), 10**8]))
    with service() as server:
        tries = [
            next((turn for turn in range(1, 21) if server.ask(f"/stones?n={n}&moves={moves}")[0] == 200), None)
            for n in ("4e10", "3.99e10")
        ]
    report(f"4·10^10 and then 3.99·10^10, with a move of 10^8: answered at tries {tries}", None not in tries)


def pages() -> None:
    squares = [k * k for k in range(1, 4473)]

    def page(server: Server, index: int) -> float:
        question = {"moves": squares, "rule": "normal", "from": index * 10**6, "count": 1000}
        return timed(server, "/stones/table", json.dumps(question).encode())[2]

    with service() as paged, service() as fresh:
        every, again = (sum(page(paged, index) for index in range(1, 21)) for _ in range(2))
        last = page(fresh, 20)
    figures = f"{every * 1000:.0f} ms, {again * 1000:.0f} ms when cached, and the last alone {last * 1000:.0f} ms"
    report(f"20 pages with the squares listed: {figures}", every < 2 * last)


def main() -> None:
    rng = random.Random(1087)
    after_a_far_search(rng)
    one_game(rng)
    behind_endless_items(rng)
    either_form(rng)
    too_large_an_answer()
    asking_again(rng)
    pages()
    finish()


if __name__ == "__main__":
    main()
