"""What the speed scripts share: running Winnow and llama-server, and timing them in turn."""

import argparse
import contextlib
import json
import re
import socket
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

WINNOW = Path(__file__).resolve().parent.parent / "winnow"


def winnow(*words: object) -> list[dict]:
    """The lines that a command prints under --json."""
    command = [WINNOW, *map(str, words), "--json"]
    done = subprocess.run(command, capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def stack_pids() -> list[int]:
    return [pid for pid in winnow("status")[0]["pids"].values() if pid]


@dataclass
class LlamaServer:
    url: str
    pid: int

    def post(self, path: str, **body: object) -> dict:
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(self.url + path, json.dumps(body).encode(), headers)
        with urllib.request.urlopen(request) as reply:
            return json.load(reply)


@contextlib.contextmanager
def llama_server(program: str, gguf: str, slots: int, tokens: int) -> Iterator[LlamaServer]:
    """Its slots share one cache, so that the choices of a request share their prompt."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [program, "-m", gguf, "--host", "127.0.0.1", "--port", str(port)]
    command += ["--parallel", str(slots), "--kv-unified", "-c", str(tokens)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        server = LlamaServer(f"http://127.0.0.1:{port}", process.pid)
        try:
            while process.poll() is None:
                with contextlib.suppress(OSError):
                    server.post("/completion", prompt="The", n_predict=1)
                    break
                time.sleep(0.2)
            yield server
        finally:
            process.terminate()


@dataclass
class Result:
    """One run of one side. Without a `time` of its own, the whole run is timed."""

    units: int
    quality: list[float]
    time: float | None = None


@dataclass
class Side:
    run: Callable[[int], Result]
    pids: Callable[[], Iterable[int]]


def parser(about: str) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=about.splitlines()[0])
    options.add_argument("input", type=Path)
    options.add_argument("--runs", type=int, default=3)
    options.add_argument("--llama-server", default="llama-server")
    return options


def peak_megabytes(pid: int) -> int:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024


def compare(sides: dict[str, Side], runs: int, unit: str, quality: str) -> None:
    """Runs the sides in turn, and prints a table in which each is held against the first."""
    times = {name: [] for name in sides}
    scores = {name: [] for name in sides}
    for run in range(runs):
        for name, side in sides.items():
            start = time.perf_counter()
            result = side.run(run)
            times[name].append(1000 * (result.time or time.perf_counter() - start) / result.units)
            scores[name] += result.quality
    first = statistics.median(next(iter(times.values())))
    print(f"| | Milliseconds a {unit}: median (range) | Over the first | Peak MB | {quality} |")
    print("|---" * 5 + "|")
    for name, taken in times.items():
        median, memory = statistics.median(taken), sum(map(peak_megabytes, sides[name].pids()))
        print(
            f"| {name} | {median:,.1f} ({min(taken):,.1f}-{max(taken):,.1f}) | {median / first:.2f}"
            f" | {memory:,} | {statistics.mean(scores[name]):.3f} |"
        )
