"""Times summaries of one meeting: S3 against llama-server, or with no --gguf, s3 against s2.

    python bench/summaries.py meeting.vtt --model MODEL --gguf model.gguf

Against the peer Winnow runs the paper's S3, with the rating reward and no check. The peer is then
sent the very prompts in that run's record, those about one passage in a row to suit its cache, and
so is spared the search and the refining logic. Each run of Winnow has a new seed and a new worker.
"""

import contextlib
import json
import math
import tempfile
import time
from functools import partial
from pathlib import Path

import peers

CANDIDATES, CONTEXT = 5, 12288
DIGITS = ["1", "2", "3", "4", "5"]

Call = tuple[list[str], dict]
"""A prompt's pieces, and the model's reply as recorded."""


def passage(call: Call) -> str:
    return max(call[0], key=len)


def recorded_calls(run: str) -> list[Call]:
    with tempfile.TemporaryDirectory() as folder:
        bundle = Path(folder, "record.jsonl")
        peers.run("audit", "export", bundle, run)
        entries = peers.rows(bundle)
    pieces = {e["number"]: json.loads(e["text"])["text"] for e in entries if e.get("entry") == "piece"}
    calls = []
    for payload in (entry["payload"] for entry in entries if entry.get("entry") == "event"):
        if ranges := payload and payload.get("prompt"):
            numbers = (n for low, high in zip(ranges[::2], ranges[1::2]) for n in range(low, high + 1))
            calls.append(([pieces[number] for number in numbers], json.loads(payload["text"])))
    return sorted(calls, key=passage)


def expected(chances: list[float]) -> float:
    return sum(digit * chance for digit, chance in enumerate(chances, 1)) / sum(chances)


def replay(server: peers.LlamaServer, calls: list[Call]) -> list[float]:
    """Each expected rating."""
    ratings, last = [], None
    for pieces, reply in calls:
        # It would attend across what other passages left in the cache.
        if last != (last := passage((pieces, reply))):
            for slot in range(CANDIDATES):
                server.post(f"/slots/{slot}?action=erase")
        ask = partial(server.post, "/v1/completions", prompt="".join(pieces), cache_prompt=True)
        if "completions" in reply:
            sampling = reply["sampling"]
            settings = dict(temperature=sampling["temperature"], top_p=sampling["topP"], top_k=0, min_p=0)
            ask(n=len(reply["completions"]), max_tokens=reply["maxTokens"], **settings)
        else:
            [token] = ask(max_tokens=1, logprobs=20)["choices"][0]["logprobs"]["content"]
            chances = {top["token"]: math.exp(top["logprob"]) for top in token["top_logprobs"]}
            ratings.append(expected([chances.get(digit, 1e-9) for digit in DIGITS]))
    return ratings


def main() -> None:
    parser = peers.parser(__doc__)
    parser.add_argument("--model", required=True)
    parser.add_argument("--gguf", action="append", default=[], help="a file and options; repeatable")
    options = parser.parse_args()
    calls = []

    def summarize(*words: str, seed: int) -> tuple[dict, float]:
        """Another worker has an empty cache. A short summary loads its model."""
        peers.run("down")
        usual = ["--model", options.model, "--seed", seed, "--fresh"]
        peers.winnow("summarize", peers.WINNOW.parent / "examples/story.txt", *usual)
        start = time.perf_counter()
        [summary] = peers.winnow("summarize", options.input, *usual, *words)
        return summary, time.perf_counter() - start

    def by_method(method: str, run: int) -> peers.Result:
        summary, seconds = summarize("--method", method, seed=run)
        return peers.Result(1, [summary["reward"]], seconds)

    def by_rating(run: int) -> peers.Result:
        summary, seconds = summarize("--reward", "rating", "--no-check", seed=run)
        calls[:] = recorded_calls(summary["run"])
        ratings = [expected(reply["probabilities"]) for _, reply in calls if "options" in reply]
        return peers.Result(1, ratings, seconds)

    def in_peer(server: peers.LlamaServer, _: int) -> peers.Result:
        return peers.Result(1, replay(server, calls))

    if not options.gguf:
        sides = {m: peers.Side(partial(by_method, m), peers.stack_pids) for m in ("s2", "s3")}
        peers.compare(sides, options.runs, "meeting", "Reward")
        return
    sides = {"Winnow": peers.Side(by_rating, peers.stack_pids)}
    with contextlib.ExitStack() as running:
        for gguf in options.gguf:
            folder = running.enter_context(tempfile.TemporaryDirectory())
            server = peers.llama_server(options, f"{gguf} --slot-save-path {folder}", CANDIDATES, CONTEXT)
            server = running.enter_context(server)
            side = peers.Side(partial(in_peer, server), partial(list, [server.pid]))
            sides[f"llama-server, {Path(gguf).name}"] = side
        peers.compare(sides, options.runs, "meeting", "Mean rating")


if __name__ == "__main__":
    main()
