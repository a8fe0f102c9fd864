"""Times answer sessions under the qa labeler, on Winnow and llama-server in turn.

    python bench/answers.py fairytaleqa.jsonl answers-qa.gguf qgen.gguf qans.gguf

The three adapters are merged and converted as for sessions.py, and get a server each. llama-server
cannot score a text, so a grammar makes it write the answer, and it reports each token's
log-probability. Winnow writes only spans of the text; the peer is spared that work.
"""

import contextlib
import math
import threading
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from functools import partial

import peers
from sessions import SAMPLES, accepted, likeliest_new, llama_draw, suggest

HEAD = (
    "Iteratively select a span from the following text that would serve as a good answer for"
    " generating a question.\n\n### Text:\n{}\n\n### Response:\n"
)
ASK = (
    "### Text:\n{}\n\nGenerate a question based on the context and the answer."
    "\n\n### Answer: {}\n\n### Response:"
)
ANSWER = (
    "### Text:\n{}\n\nAnswer the following question based on the context."
    "\n\n### Question: {}\n\n### Response:\n{{"
)
THRESHOLD, QUESTION_TOKENS = 0.03, 96


def probability(answerer: peers.LlamaServer, text: str, question: str, item: str) -> float:
    tokens = answerer.post("/tokenize", content=f" {item} }}")["tokens"]
    grammar = "root ::= " + " ".join(f"<[{token}]>" for token in tokens)
    settings = dict(grammar=grammar, temperature=0, n_probs=1, n_predict=len(tokens))
    reply = answerer.post("/completion", prompt=ANSWER.format(text, question), **settings)
    return math.exp(sum(token["logprob"] for token in reply["completion_probabilities"]))


def sessions(servers: list[peers.LlamaServer], steps: int, texts: list[str]) -> list[int]:
    """Each one's number of GOOD items. They keep in step, so that no two servers compete."""
    proposer, writer, answerer = servers
    phase = threading.Barrier(len(texts))

    def session(text: str) -> int:
        prompt, taken, hits = HEAD.format(text), set(), 0
        for _ in range(steps):
            item = likeliest_new(llama_draw(proposer, prompt + "GOOD {"), taken)
            phase.wait()
            if item:
                settings = dict(temperature=0, n_predict=QUESTION_TOKENS, stop=["\n"])
                reply = writer.post("/completion", prompt=ASK.format(text, item), **settings)
            phase.wait()
            if item:
                question = reply["content"].strip()
                chance = probability(answerer, text, question, item)
                good = chance >= THRESHOLD and chance >= probability(answerer, "", question, item)
                hits += good
                prompt += f"{'GOOD' if good else 'BAD'} {{ {item} }} {question}\n"
            phase.wait()
        return hits

    with ThreadPoolExecutor(len(texts)) as pool:
        running = [pool.submit(session, text) for text in texts]
        wait(running, return_when=FIRST_EXCEPTION)
        phase.abort()
        return [one.result() for one in running]


def main() -> None:
    parser = peers.parser(__doc__)
    parser.add_argument("gguf", nargs=3, help="answers-qa, qgen and qans, each a file and options")
    parser.add_argument("--sessions", type=int, default=48)
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--at-once", type=int, nargs="+", default=[1, 4], help="on llama-server")
    options = parser.parse_args()
    stories = peers.rows(options.input)
    texts = [section["text"] for story in stories for section in story["sections"]]
    steps = options.steps

    def side(work, pids) -> peers.Side:
        def run(number: int) -> peers.Result:
            batch = texts[number * options.sessions :][: options.sessions]
            return peers.Result(len(batch) * steps, [hits / steps for hits in work(batch)])

        return peers.Side(run, pids)

    def in_winnow(batch: list[str]) -> list[int]:
        printed = suggest([{"text": text} for text in batch], steps, "--task=answers", "--labeler=qa")
        return list(map(accepted, printed))

    def in_peer(servers: list[peers.LlamaServer], at_once: int, batch: list[str]) -> list[int]:
        groups = (batch[first : first + at_once] for first in range(0, len(batch), at_once))
        return [hits for group in groups for hits in sessions(servers, steps, group)]

    in_winnow(texts[-8:])
    sides = {"Winnow": side(in_winnow, peers.stack_pids)}
    with contextlib.ExitStack() as running:
        for at_once in options.at_once:
            servers = [
                running.enter_context(
                    peers.llama_server(options, gguf, at_once * slots, 2048 * at_once)
                )
                for gguf, slots in zip(options.gguf, (SAMPLES, 1, 2))
            ]
            pids = partial(list, [server.pid for server in servers])
            sides[f"llama-server, {at_once} at once"] = side(partial(in_peer, servers, at_once), pids)
        peers.compare(sides, options.runs, "step", f"P@{steps}")


if __name__ == "__main__":
    main()
