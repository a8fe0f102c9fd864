"""Times each feature through the command line, the API and the dashboard, at two sizes.

    WINNOW_HOME=$(mktemp -d) python bench/wide.py abstracts.jsonl qmsum.jsonl

It wants 20,000 abstracts with keywords, an empty home, Chromium, and the packages that
`winnow test dashboard` installs. The whole round runs at the usual size and then at ten times that,
so the record grows as much. No model reads a text twice. The stack is stopped at the end.
"""

import argparse
import getpass
import itertools
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import peers
from interfaces import Api, open_pages


class Round:
    def __init__(self, scale: int, abstracts: list[dict], unread: Iterator[dict], turns: Iterator[dict]):
        self.scale, self.abstracts, self.unread, self.turns = scale, abstracts, unread, turns
        self.api = Api()
        self.seconds: dict[str, dict[str, float]] = defaultdict(dict)
        self.pages: dict[str, str] = {}

    def timed(self, job: str, interface: str, work: Callable, *arguments: object, **more: object):
        start = time.perf_counter()
        result = work(*arguments, **more)
        self.seconds[job][interface] = time.perf_counter() - start
        print(f"{self.scale}x: {job}, {interface}: {self.seconds[job][interface]:.2f}", file=sys.stderr)
        return result

    def on_files(self, job: str, make: Callable[[], list[dict]], words: list, in_api: Callable[[Path], str]) -> str:
        """Gives each interface a file of its own. Returns the id of the API's run."""
        with peers.jsonl(make()) as file:
            self.timed(job, "CLI", peers.run, words[0], file, *words[1:])
        with peers.jsonl(make()) as file:
            return self.timed(job, "API", in_api, file)

    def take(self, count: int) -> list[dict]:
        return list(itertools.islice(self.unread, count))

    def sessions(self, job: str, make: Callable[[], list[dict]], steps: int) -> str:
        def in_api(file: Path) -> str:
            started = self.api("/session-files", file, steps=steps, labeler="gold")
            for session in started:
                self.api.finish(f"/sessions/{session['id']}/state", waitSeconds=25)
            return started[0]["id"]

        return self.on_files(job, make, ["suggest", "--steps", steps], in_api)

    def long_document(self) -> list[dict]:
        parts = self.take(12 * self.scale)
        text = "\n\n".join(part["text"] for part in parts)
        return [{"text": text, "keywords": [word for part in parts for word in part["keywords"]]}]

    def meeting(self) -> list[dict]:
        turns, words = [], 0
        while words < 1000 * self.scale:
            turns.append(next(self.turns))
            words += len(turns[-1]["content"].split())
        return [{"id": "meeting", "meeting_transcripts": turns}]

    def models(self) -> None:
        scale, api = self.scale, self.api
        self.sessions("Sessions on 10 abstracts", lambda: self.take(10 * scale), 10)
        self.sessions("A session on 2,000 words", self.long_document, 10)
        self.session = self.sessions("A session of 20 steps", lambda: self.take(1), 20 * scale)

        def run(kind: str, end: str = "", **query: object) -> Callable[[Path], str]:
            def in_api(file: Path) -> str:
                reply = api(f"/{kind}", file, **query)
                [started] = reply if isinstance(reply, list) else [reply]
                return api.finish(f"/{kind}/{started['id']}{end}")["id"]

            return in_api

        words, in_api = ["evaluate", "--arm=feedback"], run("evaluations", arm="feedback")
        job = "Evaluate on 5 abstracts"
        self.pages[job] = "/models/evaluations/" + self.on_files(job, lambda: self.take(5 * scale), words, in_api)
        words, in_api = ["train", "--name=timed"], run("trainings", name="timed")
        job = "Train on 16 abstracts"
        self.pages[job] = "/models/trainings/" + self.on_files(job, lambda: self.take(16 * scale), words, in_api)
        words = ["summarize", "--model", peers.SMALLEST_MODEL]
        in_api = run("summaries", "/progress", model=peers.SMALLEST_MODEL)
        job = "Summarize 1,000 words"
        self.pages[job] = "/summaries/" + self.on_files(job, self.meeting, words, in_api)

    def campaigns(self, folder: Path) -> None:
        api, job = self.api, "Import 2,000 abstracts"
        idle, labeled = (api("/campaigns", dict(name=f"{name}-{self.scale}", task="keywords", steps=10)) for name in "ab")
        idle, labeled = idle["campaign"]["id"], labeled["campaign"]["id"]
        for campaign in (idle, labeled):
            peers.run("campaign", "pause", campaign)
        with peers.jsonl(self.abstracts[: 2000 * self.scale][::-1]) as file:
            self.timed(job, "CLI", peers.run, "campaign", "import", idle, file)
            self.timed(job, "API", api, f"/campaigns/{labeled}/documents", file)
        self.pages[job] = f"/campaigns/{labeled}/documents"
        peers.run("campaign", "resume", labeled)
        job = "Label 40 items with no pause"
        self.timed(job, "API", api.label, labeled, 40 * self.scale)
        peers.run("campaign", "pause", labeled)
        self.pages[job] = f"/campaigns/{labeled}"
        job = "Export them"
        self.timed(job, "CLI", peers.run, "campaign", "export", labeled, folder / "items.csv")
        self.timed(job, "API", api.fetch, f"/campaigns/{labeled}/export", format="csv")
        self.pages[job] = f"/campaigns/{labeled}/items"

    def audit(self, folder: Path) -> None:
        session = self.session
        for job, words, path, body, query in [
            ("Search the record", ["search", "learning"], "/events", None, {"text": "learning"}),
            ("Show the long session", ["show", session], f"/sessions/{session}", None, {}),
            ("Replay it", ["replay", session], f"/sessions/{session}/replay", {}, {}),
            ("Export it", ["export", folder / "bundle", session], f"/streams/{session}/bundle", None, {}),
            ("Verify the record", ["verify"], "/verification", {}, {}),
        ]:
            self.timed(job, "CLI", peers.run, "audit", *words)
            self.timed(job, "API", self.api.fetch, "/audit" + path, body, **query)
        self.pages |= {"Search the record": "/audit?text=learning", "Show the long session": f"/audit/{session}"}
        self.timed("Back up", "CLI", peers.run, "backup", folder / "backup")

    def run(self) -> dict[str, dict[str, float]]:
        with tempfile.TemporaryDirectory() as folder:
            self.models()
            self.campaigns(Path(folder))
            self.audit(Path(folder))
        for job, seconds in zip(self.pages, open_pages(getpass.getuser(), list(self.pages.values()))):
            self.seconds[job]["Page"] = seconds
        return self.seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("abstracts", type=Path)
    parser.add_argument("meetings", type=Path)
    parser.add_argument("--scales", type=int, nargs="+", default=[1, 10])
    options = parser.parse_args()
    abstracts = peers.rows(options.abstracts)
    unread = iter(abstracts[len(abstracts) // 4 :])
    turns = (turn for meeting in peers.rows(options.meetings) for turn in meeting["meeting_transcripts"])
    try:
        peers.run("up")
        with peers.jsonl(itertools.islice(unread, 16)) as warm_up:
            peers.run("suggest", warm_up, "--steps=10")
        rounds = [Round(scale, abstracts, unread, turns).run() for scale in options.scales]
    finally:
        peers.run("down")
    interfaces = ["CLI", "API", "Page"]
    peers.print_head("Seconds at " + " and ".join(f"{scale}x" for scale in options.scales), *interfaces)
    for job, measured in rounds[0].items():
        cells = (", ".join(f"{one[job][i]:.2f}" for one in rounds) if i in measured else "" for i in interfaces)
        peers.print_row(job, *cells)


if __name__ == "__main__":
    main()
