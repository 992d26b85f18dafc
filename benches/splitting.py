#!/usr/bin/env python3
"""Times the nim-values of octal games beside ogsolve, on one core.

Needs `cargo build --release`, and `ogsolve` (`cargo install ogsolve`) on the PATH.
"""

import json
from statistics import geometric_mean

from harness import BINARY, finish, report, run

GAMES = {
    "0.16": 500_000,
    "0.56": 640_000,
    "0.127": 90_000,
    "0.376": 1_000_000,
    "0.6": 500_000,
    "0.354": 2_000_000,
    "0.007": 60_000,
}


def ours(route: str, game: str, *flags: str) -> tuple[float, bytes]:
    return run(BINARY, "ask", f"splitting/{route}", f"--game={game}", "--include-nim-values", *flags)


def speed_up(game: str, piles: int) -> float:
    """The best of three turns each, or of one where the peer takes long."""
    own: list[float] = []
    peer: list[float] = []
    for _ in range(3):
        own.append(ours("table", game, f"--from={piles}", "--count=1")[0])
        if not peer or min(peer) < 10:
            peer += [run("ogsolve", game, "-m", method, "-n", str(piles))[0] for method in ("rc", "rc2")]
    ratio, least = min(peer) / min(own), 5 if game == "0.007" else 2
    report(
        f"{game} to {piles:,}: {min(own):.3f} s; ogsolve {min(peer):.3f} s; {ratio:.1f} times as fast", ratio >= least
    )
    return ratio


def main() -> None:
    mean = geometric_mean(speed_up(game, piles) for game, piles in GAMES.items())
    report(f"geometric mean: {mean:.1f}", mean >= 8)
    for game, published in (("0.376", ("2268248", "4")), ("0.354", ("10061916", "1180"))):
        seconds, output = ours("strategy", game)
        found = json.loads(output)["nim_values"]
        report(f"the period of {game}: {seconds:.2f} s", (found["preperiod"], found["period"]) == published)
    seconds = min(ours("table", "grundy", "--from=1e6", "--count=1")[0] for _ in range(3))
    report(f"Grundy's game to 10^6: {seconds:.2f} s", seconds <= 1)
    finish()


if __name__ == "__main__":
    main()
