"""Processes on loopback for the measuring scripts, and a way to report against a target."""

import http.client
import os
import re
import resource
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "target"
BINARY = os.environ.get("BINARY", str(TARGET / "release" / "perfect-play"))
ENDLESS = "9,11,13,16,51,72,75,77,84,89,104,110,112,124,135,148,156,171,176,186,209,211,249,9728,9756,9864"

missed: list[str] = []


def report(what: str, is_met: bool) -> None:
    print(f"{'ok    ' if is_met else 'MISSED'} {what}", flush=True)
    if not is_met:
        missed.append(what)


def finish() -> None:
    sys.exit(1 if missed else 0)


def run(*command: str) -> tuple[float, bytes]:
    """The processor's seconds, start-up included, and the output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, capture_output=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@dataclass
class Server:
    process: subprocess.Popen[bytes]
    port: int

    def ask(self, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        with closing(self.connect()) as connection:
            connection.request("GET" if body is None else "POST", path, body)
            response = connection.getresponse()
            return response.status, response.read()

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=40)

    def peak_mib(self) -> float:
        return self._status_mib("VmHWM")

    def resident_mib(self) -> float:
        return self._status_mib("VmRSS")

    def _status_mib(self, field: str) -> float:
        return int(Path(f"/proc/{self.process.pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def listening(command: list[str], port: int) -> Iterator[Server]:
    """Runs `command` until the block ends, and then stops it with SIGTERM."""
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    try:
        for _ in range(500):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.01)
        else:
            raise SystemExit(f"{command[0]} did not start")
        yield Server(process, port)
    finally:
        process.terminate()
        try:
            process.wait(15)
        finally:
            process.kill()


@contextmanager
def service(*flags: str, port: int = 0) -> Iterator[Server]:
    port = port or free_port()
    with listening([BINARY, f"--port={port}", *flags], port) as server:
        yield server


def wrk(port: int, path: str, seconds: int, connections: int) -> tuple[float, float]:
    """Requests a second, and the 99th percentile of latency in milliseconds. Any failure ends the script."""
    command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "--latency", f"http://127.0.0.1:{port}{path}"]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rate, slow = re.search(r"Requests/sec:\s+([\d.]+)", text), re.search(r"99%\s+([\d.]+)(\w+)", text)
    if not rate or not slow or "Non-2xx" in text or "Socket errors" in text:
        raise SystemExit(text)
    return float(rate[1]), float(slow[1]) * {"us": 0.001, "ms": 1, "s": 1000}[slow[2]]
