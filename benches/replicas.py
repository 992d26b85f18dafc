#!/usr/bin/env python3
"""Two replicas behind `deploy/nginx.conf`, restarted and stalled. Needs nginx, and `cargo build --release`."""

import json
import shutil
import signal
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from harness import Server, finish, free_port, listening, report, service

SECONDS, RESTARTS = 12, 8

# Each request, and the verdict that it must get. The last needs a worker, so some are in flight at every stop.
QUESTIONS: list[tuple[str, bytes | None, str]] = [
    ("/multiplication?n=162", None, "Stan wins."),
    ("/stones", b'{"n":17,"moves":[1,3,4]}', "2"),
    ("/stones", b'{"n":"1e1000","moves":[13,24,42,53,66]}', "1"),
]


def client(proxy: Server, path: str, body: bytes | None, verdict: str) -> Counter[str]:
    results: Counter[str] = Counter()
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        try:
            status, text = proxy.ask(path, body)
            results["right" if status == 200 and json.loads(text)["verdict"] == verdict else str(status)] += 1
        except OSError as error:
            results[type(error).__name__] += 1
        time.sleep(0.002)
    return results


def nginx(folder: Path, ports: list[int], front: int) -> list[str]:
    site = (Path(__file__).resolve().parent.parent / "deploy" / "nginx.conf").read_text()
    for written, port in zip((8081, 8082, 8080), (*ports, front), strict=True):
        site = site.replace(f"127.0.0.1:{written}", f"127.0.0.1:{port}")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(f"daemon off; pid pid; events {{}} http {{ access_log off; {scratch} {site} }}")
    return [shutil.which("nginx") or "/usr/sbin/nginx", "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]


def restarts(folder: Path) -> None:
    ports, front = [free_port(), free_port()], free_port()
    with ExitStack() as first, ExitStack() as second, ThreadPoolExecutor(9) as pool:
        stacks = [first, second]
        replicas = [stacks[turn].enter_context(service("--cache-size=0", port=ports[turn])) for turn in (0, 1)]
        exits = []
        with listening(nginx(folder, ports, front), front) as proxy:
            clients = [pool.submit(client, proxy, *question) for question in QUESTIONS * 3]
            for turn in [0, 1] * (RESTARTS // 2):
                time.sleep(1)
                stacks[turn].close()
                exits.append(replicas[turn].process.returncode)
                time.sleep(0.2)
                replicas[turn] = stacks[turn].enter_context(service("--cache-size=0", port=ports[turn]))
            results = sum((finished.result() for finished in clients), Counter[str]())
    report(
        f"{RESTARTS} restarts, exit statuses {set(exits)}: {dict(results)}",
        set(results) == {"right"} and not any(exits),
    )


def request_id(proxy: Server, headers: dict[str, str]) -> str:
    with closing(proxy.connect()) as connection:
        connection.request("GET", "/health", headers=headers)
        return connection.getresponse().headers["x-request-id"]


def ids_and_a_stall(folder: Path) -> None:
    front = free_port()
    with service() as one, service() as other, listening(nginx(folder, [one.port, other.port], front), front) as proxy:
        kept, made = request_id(proxy, {"x-request-id": "mine"}), request_id(proxy, {})
        report(f"a caller's id comes back as {kept}, and nginx makes {made}", kept == "mine" and len(made) == 32)

        def timed(delay: float) -> float:
            time.sleep(delay)
            start = time.monotonic()
            status, _ = proxy.ask("/health")
            return time.monotonic() - start if status == 200 else float("inf")

        one.process.send_signal(signal.SIGSTOP)
        try:
            with ThreadPoolExecutor(40) as pool:
                seconds = list(pool.map(timed, [turn / 20 for turn in range(40)]))
        finally:
            one.process.send_signal(signal.SIGCONT)
    delayed = sum(taken > 1 for taken in seconds)
    figures = f"{delayed} of {len(seconds)} requests delayed, by up to {max(seconds):.0f} s"
    report(f"one replica stalled: {figures}", delayed <= 4 and max(seconds) < 35)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        restarts(Path(name))
        ids_and_a_stall(Path(name))
    finish()
