#!/usr/bin/env python3
"""Times ranges, families, many piles, batches and analysis over HTTP. Needs `cargo build --release`."""

import http.client
import json
import random
import time
from collections.abc import Iterable
from statistics import median

from harness import ENDLESS, Server, finish, report, service

ROUNDS = 9
rng = random.Random(1087)

# A path, and the body to post to it.
Request = tuple[str, bytes]


def question(path: str, **fields: object) -> Request:
    return path, json.dumps({"rule": "normal"} | fields, separators=(",", ":")).encode()


def times(server: Server, requests: Iterable[Request]) -> list[float]:
    """Milliseconds from sending each request to having its whole answer, on one connection."""
    connection, found = http.client.HTTPConnection("127.0.0.1", server.port, timeout=40), []
    connection.connect()
    for path, body in requests:
        start = time.perf_counter()
        connection.request("POST", path, body)
        response = connection.getresponse()
        answer = response.read()
        found.append((time.perf_counter() - start) * 1000)
        if response.status != 200 or b'"error"' in answer:
            raise SystemExit(f"{path} {body[:100]!r}: {answer[:300]!r}")
    connection.close()
    return found


def from_cold(*series: list[Request]) -> list[float]:
    """The median time of each request. Each series goes to a service that has just started, and they take turns."""
    rounds: list[list[float]] = [[] for _ in range(ROUNDS)]
    for found in rounds:
        for requests in series:
            with service() as server:
                found += times(server, requests)
    return [median(column) for column in zip(*rounds, strict=True)]


def ranges() -> None:
    def in_range(last: int) -> Request:
        return question("/stones", n=str(rng.randrange(10**30)), moves=f"1..{last}")

    with service() as server:
        both = times(server, (in_range(last + step) for step in range(1000) for last in (10, 10**18)))
    narrow, wide = median(both[::2]), median(both[1::2])
    report(f"a range of about 500 moves: {narrow:.3f} ms; of 10^18 moves: {wide:.3f} ms", wide < 1.2 * narrow)


def many_piles() -> None:
    def piles(count: int, **fields: object) -> list[Request]:
        return [question("/stones/piles", piles=[rng.randint(1, 10**9) for _ in range(count)], **fields)]

    nim = [rng.randint(1, 10**9) for _ in range(200_000)]
    some, ranked, million, wide = from_cold(
        [question("/stones/piles", piles=nim, moves="1..")],
        [question("/stones/piles/analysis", piles=nim, moves="1..")],
        piles(1_000_000, moves="1.."),
        piles(200_000, moves="3e8..9e8", max_winning_moves=0),
    )
    report(f"200,000 piles of Nim: {some:.1f} ms", some < 200)
    report(f"their ranked options: {ranked:.1f} ms, {ranked / some:.2f} times as long", ranked <= 1.5 * some)
    report(f"1,000,000 piles of Nim: {million:.1f} ms, {million / some:.1f} times as long", million <= 6 * some)
    report(f"200,000 piles with the moves 3e8..9e8: {wide:.1f} ms", wide < 200)


def families() -> None:
    n = 10**7
    listed, named, higher = from_cold(
        [question("/stones", n=n, moves=[k * k for k in range(1, int(n**0.5) + 1)])],
        [question("/stones", n=pile, moves="squares") for pile in (n, n + n // 10)],
    )
    report(f"10^7 stones with the squares named: {named:.1f} ms; listed: {listed:.1f} ms", named < 1.1 * listed)
    report(f"then a tenth more stones: {higher:.1f} ms", higher < named / 2)


def losing_piles() -> None:
    sieved, counted = from_cold(
        [question("/stones", n=10**9, moves=ENDLESS)], [question("/stones/losing", to=10**9, moves=ENDLESS)]
    )
    report(f"counting losing piles to 10^9: {counted:.0f} ms; who wins 10^9: {sieved:.0f} ms", counted < 1.25 * sieved)


def batches() -> None:
    # The games have the same moves in different orders, so the time goes into reading and not into searching.
    same_moves = rng.sample(range(1, 1000), 20)
    games = [(rng.randint(1, 10_000), rng.sample(same_moves, 20)) for _ in range(100_000)]
    array = json.dumps([{"n": n, "moves": moves} for n, moves in games], separators=(",", ":"))
    file = "".join(f"{n} {len(moves)} {' '.join(map(str, moves))}\n" for n, moves in games)
    as_array, as_file = from_cold(*([("/stones/batch", body.encode())] for body in (array, file)))
    print(f"       100,000 games of 20 moves as JSON: {as_array:.0f} ms; as a file: {as_file:.0f} ms")
    piles = "".join(f"{rng.randint(1, 10**6)}\n" for _ in range(100_000))
    one, all_piles = from_cold(
        *([("/stones/batch?moves=squares&rule=normal", body.encode())] for body in ("1000000\n", piles))
    )
    report(f"a file of 100,000 piles with the squares: {all_piles:.1f} ms; of one: {one:.1f} ms", all_piles < 100 * one)


def judge_size_analysis() -> None:
    for largest in (100, 10_000):
        games = [rng.sample(range(1, largest + 1), 50) for _ in range(300)]
        piles = (10_000, 9_000)
        with service() as server:
            both = times(server, (question("/stones/analysis", n=n, moves=moves) for moves in games for n in piles))
        first, later = median(both[::2]), median(both[1::2])
        report(
            f"analysis of 10,000 stones, 50 moves to {largest}: {first:.2f} ms; then 9,000: {later:.2f} ms", first < 1
        )


def huge_analysis() -> None:
    for game, moves in (
        ("stones", "1,3,4"),
        ("stones", "1..1000"),
        ("stones", "13,24,42,53,66"),
        ("multiplication", "2..9"),
    ):
        [taken] = from_cold([question(f"/{game}/analysis", n="10^9999", moves=moves)])
        report(f"analysis of {game} at 10^9999 with {moves}: {taken:.0f} ms", taken < 5000)
    with service() as server:
        sets = [rng.sample(range(1, 30), rng.randint(1, 5)) for _ in range(1000)]
        proved = sum(server.ask(*question("/stones/analysis", n="10^9999", moves=moves))[0] == 200 for moves in sets)
    report(f"{proved} of 1,000 random sets of up to 5 moves below 30 are proved at 10^9999", proved >= 990)


def main() -> None:
    for measure in (ranges, many_piles, families, losing_piles, batches, judge_size_analysis, huge_analysis):
        measure()
    finish()


if __name__ == "__main__":
    main()
