"""Times keyword sessions, sampled as in the paper, on Winnow and its peers in turn.

    ./winnow model export keywords merged --merged
    convert_hf_to_gguf.py merged --outtype bf16 --outfile merged.gguf
    pip install rapidfuzz
    python bench/sessions.py abstracts.jsonl --llama-server llama-server --gguf merged.gguf

Winnow is timed as a whole command, durable steps included, with its stack already up. The peers
get a bare loop with the same weights, prompts and settings, and their start-up is not counted.
Each run takes documents that no earlier run had, so that no side finds them in its cache.
"""

import argparse
import contextlib
import json
import re
import socket
import statistics
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rapidfuzz.distance import Levenshtein

WINNOW = Path(__file__).resolve().parent.parent / "winnow"
HEAD = "Iteratively select keywords for the following text.\n\n### Text:\n{}\n\n### Response:\n"
SAMPLES, TOP_K, TOP_P, MOST_TOKENS = 10, 20, 0.8, 30

Draw = Callable[[str], list[tuple[float, str]]]
Side = Callable[[list[dict]], list[int]]


def key(item: str) -> str:
    words = re.findall(r"\w+", item.lower())
    return " ".join(word.removesuffix("s") for word in words if word not in ("a", "an", "the"))


def matches(item: str, gold: str) -> bool:
    return item == gold or min(len(item), len(gold)) > 3 and Levenshtein.distance(item, gold) <= 2


def session(document: dict, steps: int, draw: Draw) -> int:
    """The number of GOOD items."""
    prompt, taken, hits = HEAD.format(document["text"]), {""}, 0
    gold = [keyword.lower() for keyword in document["keywords"]]
    for _ in range(steps):
        fresh = [pair for pair in draw(prompt + "GOOD {") if key(pair[1]) not in taken]
        if fresh:
            item = max(fresh)[1].strip()
            taken.add(key(item))
            found = [keyword for keyword in gold if matches(item.lower(), keyword)]
            if found:
                gold.remove(found[0])
                hits += 1
            prompt += f"{'GOOD' if found else 'BAD'} {{ {item} }}\n"
    return hits


def winnow(steps: int) -> Side:
    def run(documents: list[dict]) -> list[int]:
        with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as file:
            file.writelines(json.dumps(document) + "\n" for document in documents)
            file.flush()
            options = ["--decoding", "sample", "--steps", str(steps), "--fresh", "--json"]
            done = subprocess.run(
                [WINNOW, "suggest", file.name, *options], capture_output=True, check=True
            )
        sessions = map(json.loads, done.stdout.splitlines())
        return [sum(step["label"] == "GOOD" for step in one["steps"]) for one in sessions]

    return run


@contextlib.contextmanager
def llama_server(program: str, gguf: str, at_once: int, steps: int) -> Iterator[Side]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    slots = ["--parallel", str(at_once * SAMPLES), "--kv-unified", "-c", str(2048 * at_once)]
    command = [program, "-m", gguf, "--host", "127.0.0.1", "--port", str(port), *slots]
    settings = dict(n=SAMPLES, top_k=TOP_K, top_p=TOP_P, min_p=0, temperature=1, logprobs=1)
    settings |= dict(max_tokens=MOST_TOKENS, stop=["}"], cache_prompt=True)

    def draw(prompt: str) -> list[tuple[float, str]]:
        body = json.dumps(settings | {"prompt": prompt}).encode()
        url = f"http://127.0.0.1:{port}/v1/completions"
        request = urllib.request.Request(url, body, {"Content-Type": "application/json"})
        with urllib.request.urlopen(request) as reply:
            choices = json.load(reply)["choices"]
        return [
            (sum(token["logprob"] for token in choice["logprobs"]["content"]), choice["text"])
            for choice in choices
            if choice["finish_reason"] == "stop" and choice["logprobs"]
        ]

    def run(documents: list[dict]) -> list[int]:
        with ThreadPoolExecutor(at_once) as pool:
            return list(pool.map(lambda document: session(document, steps, draw), documents))

    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with contextlib.suppress(OSError):
                    draw("GOOD {")
                    break
                time.sleep(0.2)
            yield run
        finally:
            server.terminate()


def transformers_generate(folder: str, steps: int) -> Side:
    import torch
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.bfloat16)
    stop = tokenizer.encode(" }")[-1]
    settings = dict(do_sample=True, top_k=TOP_K, top_p=TOP_P, num_return_sequences=SAMPLES)
    settings |= dict(max_new_tokens=MOST_TOKENS, eos_token_id=stop, pad_token_id=stop)

    def draw(prompt: str) -> list[tuple[float, str]]:
        inputs = tokenizer(prompt, return_tensors="pt")
        out = model.generate(**inputs, **settings, output_logits=True, return_dict_in_generate=True)
        scores = model.compute_transition_scores(out.sequences, out.logits, normalize_logits=True)
        rows = out.sequences[:, inputs.input_ids.shape[1] :].tolist()
        ends = [(row, score, row.index(stop)) for row, score in zip(rows, scores) if stop in row]
        return [(score[: end + 1].sum().item(), tokenizer.decode(row[:end])) for row, score, end in ends]

    return lambda documents: [session(document, steps, draw) for document in documents]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("documents", type=Path, help="JSON Lines with text and keywords")
    parser.add_argument("--sessions", type=int, default=200)
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--llama-server", default="llama-server")
    parser.add_argument("--gguf", action="append", default=[], help="repeatable")
    parser.add_argument("--at-once", type=int, nargs="+", default=[1, 4], help="sessions on llama-server")
    parser.add_argument("--transformers", metavar="FOLDER", help="timed on one session a run")
    options = parser.parse_args()

    documents = [json.loads(line) for line in options.documents.read_text().splitlines()]
    with contextlib.ExitStack() as servers:
        sides = {"Winnow": winnow(options.steps)}
        sides["Winnow"](documents[-16:])
        for gguf in options.gguf:
            for at_once in options.at_once:
                server = llama_server(options.llama_server, gguf, at_once, options.steps)
                sides[f"{Path(gguf).name}, {at_once} at once"] = servers.enter_context(server)
        if options.transformers:
            sides["transformers"] = transformers_generate(options.transformers, options.steps)

        times = {name: [] for name in sides}
        scores = {name: [] for name in sides}
        for run in range(options.runs):
            batch = documents[run * options.sessions : (run + 1) * options.sessions]
            for name, side in sides.items():
                some = batch[:1] if name == "transformers" else batch
                start = time.perf_counter()
                hits = side(some)
                times[name].append((time.perf_counter() - start) * 1000 / len(some) / options.steps)
                scores[name] += [2 * n / (options.steps + len(d["keywords"])) for n, d in zip(hits, some)]

    print(f"{'':32}{'ms a step: median (range)':28}{'Winnow is':12}F1@{options.steps}")
    for name, taken in times.items():
        spread = f"{statistics.median(taken):.1f} ({min(taken):.1f}-{max(taken):.1f})"
        ratio = f"{statistics.median(taken) / statistics.median(times['Winnow']):.2f}x"
        print(f"{name:32}{spread:28}{ratio:12}{statistics.mean(scores[name]):.3f}")


if __name__ == "__main__":
    main()
