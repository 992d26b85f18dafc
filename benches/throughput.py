#!/usr/bin/env python3
"""Requests a second beside bare axum, in turns. Needs wrk, and `cargo build --profile dist --bins --examples`."""

from statistics import median

from harness import TARGET, finish, free_port, listening, report, wrk

ROUNDS, SECONDS, CONNECTIONS = 25, 1, 64


def main() -> None:
    our_port, bare_port = free_port(), free_port()
    with (
        listening([str(TARGET / "dist" / "perfect-play"), f"--port={our_port}"], our_port) as ours,
        listening([str(TARGET / "dist" / "examples" / "bare-axum"), str(bare_port)], bare_port) as bare,
    ):
        for path in ("/multiplication?n=34012226", "/stones?n=10000&moves=1,3,4"):
            rounds = [
                (wrk(ours.port, path, SECONDS, CONNECTIONS)[0], wrk(bare.port, "/", SECONDS, CONNECTIONS)[0])
                for _ in range(ROUNDS)
            ]
            ratios = sorted(rate / baseline for rate, baseline in rounds)
            rates = f"{median(r for r, _ in rounds):,.0f} a second against {median(b for _, b in rounds):,.0f}"
            spread = f"quartiles {ratios[ROUNDS // 4]:.2f} and {ratios[-1 - ROUNDS // 4]:.2f}"
            report(f"{path}: {rates}, ratio {median(ratios):.2f} ({spread})", median(ratios) >= 0.75)
    finish()


if __name__ == "__main__":
    main()
