#!/usr/bin/env python3
"""The service under hard questions and large bodies. Needs Linux, wrk, and `cargo build --release`."""

import json
import random
import socket
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from harness import ENDLESS, Server, finish, report, service, wrk

HARD = f"/stones?n=1e30&moves={ENDLESS}"


def at_once(server: Server, requests: list[tuple[str, bytes | None]], what: str, allowed: set[int]) -> None:
    """Sends all `requests` together, while easy questions go on being asked."""
    with ThreadPoolExecutor(len(requests)) as pool:
        replies = [pool.submit(lambda request: server.ask(*request)[0], request) for request in requests]
        _, slow = wrk(server.port, "/stones?n=10000&moves=1,3,4", seconds=4, connections=8)
        statuses = Counter(reply.result() for reply in replies)
    peak = server.peak_mib()
    figures = f"statuses {dict(sorted(statuses.items()))}, easy p99 {slow:.1f} ms, peak {peak:.0f} MiB"
    report(f"{what}: {figures}", set(statuses) <= allowed and slow < 50 and peak < 512)


def a_billion_stones() -> None:
    with service() as server:
        start = time.monotonic()
        status, _ = server.ask(f"/stones?n=1e9&moves={ENDLESS}&rule=normal")
        seconds, peak = time.monotonic() - start, server.peak_mib()
        report(f"10^9 stones with no period: {seconds:.2f} s, peak {peak:.0f} MiB", status == 200 and peak < 64)


def hang_ups() -> None:
    with service("--workers=2") as server:
        with ExitStack() as clients:
            for _ in range(40):
                client = clients.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                client.sendall(f"GET {HARD} HTTP/1.1\r\nhost: localhost\r\n\r\n".encode())
            time.sleep(2)
            busy = server.cpu_seconds()
        time.sleep(0.25)
        settled = server.cpu_seconds()
        time.sleep(1)
        idle = server.cpu_seconds() - settled
        figures = (
            f"{busy:.2f} s of CPU before, {settled - busy:.2f} s in the next 0.25 s, {idle:.2f} s in the 1 s after"
        )
        report(f"40 hang-ups: {figures}", busy > 1 and idle <= 0.01)


def batches_and_then_wide_searches() -> None:
    """Many small allocations and then a few huge ones, which is the hardest order for an allocator."""
    rng = random.Random(1087)

    def batch(pile: Callable[[], int], moves: int, below: int) -> tuple[str, bytes | None]:
        games = [{"n": str(pile()), "moves": rng.sample(range(1, below), moves)} for _ in range(100_000)]
        return "/stones/batch", json.dumps(games).encode()

    waves = [[batch(lambda: 10**18, 4, 40) for _ in range(4)] for _ in range(2)]
    waves.append([batch(lambda: rng.randint(1, 10**6), 10, 1000) for _ in range(4)])
    waves.append([(f"{HARD},{450_000_000 + extra}", None) for extra in range(3)])
    with service("--workers=2") as server, ThreadPoolExecutor(4) as pool:
        statuses = Counter(status for wave in waves for status, _ in pool.map(lambda ask: server.ask(*ask), wave))
        time.sleep(15)
        peak, idle = server.peak_mib(), server.resident_mib()
    figures = f"statuses {dict(sorted(statuses.items()))}, peak {peak:.0f} MiB, and {idle:.0f} MiB after 15 s idle"
    report(f"12 batches and then 3 wide searches: {figures}", statuses[200] >= 8 and peak < 600 and idle < 160)


def main() -> None:
    a_billion_stones()
    hang_ups()
    batches_and_then_wide_searches()
    item = f'{{"n":1e30,"moves":[{ENDLESS}]}}'.encode()
    largest = (b"[" + b",".join([item] * 100_000) + b"]").ljust(16 << 20)
    wide = [(f"/stones?n=1e30&moves={ENDLESS},{300_000_000 + extra}", None) for extra in range(40)]
    cases: list[tuple[str, list[tuple[str, bytes | None]], set[int]]] = [
        ("40 endless questions", [(HARD, None)] * 40, {422, 503}),
        ("40 questions that each fill the memory limit", list(wide), {200, 422, 503}),
        ("100 bodies of 16 MiB, each 100,000 endless games", [("/stones/batch", largest)] * 100, {200, 503}),
        (
            'a batch of 100,000 times "1e9999"',
            [("/multiplication/batch", json.dumps(["1e9999"] * 100_000).encode())],
            {422},
        ),
    ]
    for what, requests, allowed in cases:
        with service("--workers=2") as server:
            at_once(server, requests, what, allowed)
    finish()


if __name__ == "__main__":
    main()
