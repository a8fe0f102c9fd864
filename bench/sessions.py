"""Times keyword sessions, sampled as in the paper, on Winnow and its peers in turn.

    ./winnow model export keywords merged --merged
    convert_hf_to_gguf.py merged --outtype bf16 --outfile merged.gguf
    pip install rapidfuzz
    python bench/sessions.py abstracts.jsonl --llama-server llama-server --gguf merged.gguf

Winnow is timed as a whole command, durable steps included, with its stack already up. The peers
get a bare loop with the same weights, prompts and settings, and their start-up is not counted.
Each run takes documents that no earlier run had, so that no side finds them in its cache.
With --alone one session runs at a time, and is timed from its first step's end to its last one's.
"""

import contextlib
import os
import re
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial
from pathlib import Path

import peers
from rapidfuzz.distance import Levenshtein

HEAD = "Iteratively select keywords for the following text.\n\n### Text:\n{}\n\n### Response:\n"
SAMPLES, TOP_K, TOP_P, MOST_TOKENS = 10, 20, 0.8, 30

Draw = Callable[[str], list[tuple[float, str]]]
Outcome = tuple[int, list[float]]
"""A session's number of GOOD items, and the time at which each step ended."""


def key(item: str) -> str:
    words = re.findall(r"\w+", item.lower())
    return " ".join(word.removesuffix("s") for word in words if word not in ("a", "an", "the"))


def likeliest_new(drawn: list[tuple[float, str]], taken: set[str]) -> str | None:
    fresh = [pair for pair in drawn if key(pair[1]) and key(pair[1]) not in taken]
    if not fresh:
        return None
    taken.add(key(max(fresh)[1]))
    return max(fresh)[1].strip()


def matches(item: str, gold: str) -> bool:
    return item == gold or min(len(item), len(gold)) > 3 and Levenshtein.distance(item, gold) <= 2


def session(draw: Draw, steps: int, document: dict) -> Outcome:
    prompt, taken, hits, ends = HEAD.format(document["text"]), set(), 0, []
    gold = [keyword.lower() for keyword in document["keywords"]]
    for _ in range(steps):
        if item := likeliest_new(draw(prompt + "GOOD {"), taken):
            found = [keyword for keyword in gold if matches(item.lower(), keyword)]
            if found:
                gold.remove(found[0])
                hits += 1
            prompt += f"{'GOOD' if found else 'BAD'} {{ {item} }}\n"
        ends.append(time.perf_counter())
    return hits, ends


def suggest(documents: list[dict], steps: int, *options: str) -> list[dict]:
    with peers.jsonl(documents) as file:
        return peers.winnow("suggest", file, "--decoding=sample", "--steps", steps, "--fresh", *options)


def accepted(printed: dict) -> int:
    return sum(step["label"] == "GOOD" for step in printed["steps"])


def winnow_alone(steps: int, document: dict) -> Outcome:
    [printed] = suggest([document], steps)
    events = peers.winnow("audit", "timeline", printed["session"])
    times = [event["at"] for event in events if event["type"] == "generated"]
    return accepted(printed), [datetime.fromisoformat(at).timestamp() for at in times]


def llama_draw(server: peers.LlamaServer, prompt: str) -> list[tuple[float, str]]:
    settings = dict(n=SAMPLES, top_k=TOP_K, top_p=TOP_P, min_p=0, temperature=1, logprobs=1)
    settings |= dict(max_tokens=MOST_TOKENS, stop=["}"], cache_prompt=True)
    return [
        (sum(token["logprob"] for token in choice["logprobs"]["content"]), choice["text"])
        for choice in server.post("/v1/completions", prompt=prompt, **settings)["choices"]
        if choice["finish_reason"] == "stop" and choice["logprobs"]
    ]


def transformers_draw(folder: str) -> Draw:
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

    return draw


def main() -> None:
    parser = peers.parser(__doc__)
    parser.add_argument("--sessions", type=int, default=200)
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--alone", action="store_true")
    parser.add_argument("--gguf", action="append", default=[], help="a file and options; repeatable")
    parser.add_argument("--at-once", type=int, nargs="+", default=[1, 4], help="on llama-server")
    parser.add_argument("--transformers", metavar="FOLDER", help="timed on one session a run")
    options = parser.parse_args()
    documents = peers.rows(options.input)
    steps = options.steps

    def side(work: Callable[[list[dict]], list[Outcome]], pids: Callable, count: int) -> peers.Side:
        def run(number: int) -> peers.Result:
            batch = documents[number * options.sessions :][:count]
            outcomes = work(batch)
            f1 = [2 * hits / (steps + len(d["keywords"])) for (hits, _), d in zip(outcomes, batch)]
            if not options.alone:
                return peers.Result(len(batch) * steps, f1)
            gaps = sum(len(ends) - 1 for _, ends in outcomes)
            return peers.Result(gaps, f1, sum(ends[-1] - ends[0] for _, ends in outcomes))

        return peers.Side(run, pids)

    def in_winnow(batch: list[dict]) -> list[Outcome]:
        if options.alone:
            return [winnow_alone(steps, document) for document in batch]
        return [(accepted(printed), []) for printed in suggest(batch, steps)]

    def in_peer(draw: Draw, at_once: int, batch: list[dict]) -> list[Outcome]:
        with ThreadPoolExecutor(at_once) as pool:
            return list(pool.map(partial(session, draw, steps), batch))

    suggest(documents[-min(48, options.sessions) :], steps)
    sides = {"Winnow": side(in_winnow, peers.stack_pids, options.sessions)}
    with contextlib.ExitStack() as servers:
        for gguf in options.gguf:
            for at_once in [1] if options.alone else options.at_once:
                server = servers.enter_context(
                    peers.llama_server(options, gguf, at_once * SAMPLES, 2048 * at_once)
                )
                work = partial(in_peer, partial(llama_draw, server), at_once)
                name = f"llama-server, {Path(gguf).name}, {at_once} at once"
                sides[name] = side(work, partial(list, [server.pid]), options.sessions)
        if options.transformers:
            work = partial(in_peer, transformers_draw(options.transformers), 1)
            sides["transformers"] = side(work, lambda: [os.getpid()], 1)
        peers.compare(sides, options.runs, "step", f"F1@{steps}")


if __name__ == "__main__":
    main()
