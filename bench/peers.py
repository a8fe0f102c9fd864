"""What the speed scripts share: running Winnow and llama-server, and timing them in turn."""

import argparse
import contextlib
import json
import re
import shlex
import socket
import statistics
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

WINNOW = Path(__file__).resolve().parent.parent / "winnow"
SMALLEST_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def run(*words: object) -> bytes:
    """What a command prints."""
    done = subprocess.run([WINNOW, *map(str, words)], capture_output=True)
    if done.returncode:
        raise SystemExit(done.stderr.decode())
    return done.stdout


def winnow(*words: object) -> list[dict]:
    """The lines that a command prints under --json."""
    return [json.loads(line) for line in run(*words, "--json").splitlines()]


def stack() -> dict[str, int]:
    return {name: pid for name, pid in winnow("status")[0]["pids"].items() if pid}


def stack_pids() -> Iterable[int]:
    return stack().values()


def rows(file: Path) -> list[dict]:
    return [json.loads(line) for line in file.read_bytes().splitlines()]


@contextlib.contextmanager
def jsonl(documents: Iterable[dict]) -> Iterator[Path]:
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as file:
        file.writelines(json.dumps(document) + "\n" for document in documents)
        file.flush()
        yield Path(file.name)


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
def llama_server(options: argparse.Namespace, weights: str, slots: int, tokens: int) -> Iterator[LlamaServer]:
    """The weights are a file, and any options for the server after it.

    Its slots share one cache, so that the choices of a request share their prompt.
    """
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [options.llama_server, "--host", "127.0.0.1", "--port", str(port)]
    command += ["--parallel", str(slots), "--kv-unified", "-c", str(tokens), "-m", *shlex.split(weights)]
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


def megabytes(pid: int, field: str) -> int:
    return int(re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*cells: str) -> None:
    print_row(*cells)
    print("|---" * len(cells) + "|")


def compare(sides: dict[str, Side], runs: int, unit: str, quality: str) -> None:
    """Runs the sides in turn, and prints a table in which each is held against the first."""
    times = {name: [] for name in sides}
    scores = {name: [] for name in sides}
    for number in range(runs):
        for name, side in sides.items():
            start = time.perf_counter()
            result = side.run(number)
            times[name].append(1000 * (result.time or time.perf_counter() - start) / result.units)
            scores[name] += result.quality
    first = statistics.median(next(iter(times.values())))
    print_head("", f"Milliseconds a {unit}: median (range)", "Over the first", "Peak MB", quality)
    for name, taken in times.items():
        median = statistics.median(taken)
        memory = sum(megabytes(pid, "VmHWM") for pid in sides[name].pids())
        spread = f"{median:,.1f} ({min(taken):,.1f}-{max(taken):,.1f})"
        print_row(name, spread, f"{median / first:.2f}", f"{memory:,}", f"{statistics.mean(scores[name]):.3f}")
