"""Keeps the local stack busy with sessions and summaries, and follows each process's memory.

    python bench/memory.py abstracts.jsonl fairytaleqa.jsonl qmsum.jsonl

Memory is the resident set, so it includes what libtorch holds. No text is given twice.
"""

import argparse
import itertools
import statistics
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import peers

PERIODS = 6
TURNS = "meeting_transcripts"


def work(options: argparse.Namespace, deadline: float) -> Counter:
    abstracts = iter(peers.rows(options.abstracts))
    sections = ({"text": s["text"]} for story in peers.rows(options.stories) for s in story["sections"])
    meetings = ({"id": m["id"], TURNS: m[TURNS][:200]} for m in peers.rows(options.meetings))
    jobs = [
        (abstracts, 48, "suggest", "--steps=10"),
        (sections, 8, "suggest", "--steps=10", "--task=answers", "--labeler=qa"),
        (abstracts, 1, "suggest", "--steps=30", "--decoding=sample"),
        (meetings, 1, "summarize", "--model", peers.SMALLEST_MODEL),
    ]
    done = Counter()
    for source, count, command, *words in itertools.cycle(jobs):
        if time.monotonic() > deadline:
            break
        with peers.jsonl(itertools.islice(source, count)) as file:
            for printed in peers.winnow(command, file, "--fresh", *words):
                done[command] += 1
                done["steps"] += len(printed.get("steps", []))
    return done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name in ("abstracts", "stories", "meetings"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--minutes", type=float, default=60)
    options = parser.parse_args()
    peers.run("up")
    pids = peers.stack()
    period = options.minutes * 60 / PERIODS
    start = time.monotonic()
    megabytes = defaultdict(lambda: defaultdict(list))
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work, options, start + PERIODS * period)
        while (at := int((time.monotonic() - start) / period)) < PERIODS and not working.done():
            for name, pid in pids.items():
                megabytes[name][at].append(peers.megabytes(pid, "VmRSS"))
            time.sleep(2)
        done = working.result()
    ends = (f"{(at + 1) * period / 60:g}" for at in range(PERIODS))
    peers.print_head("MB, median (peak), up to minute", *ends)
    for name, periods in megabytes.items():
        peers.print_row(name, *(f"{statistics.median(p):,.0f} ({max(p):,})" for p in periods.values()))
    print(f"\n{done['suggest']:,} sessions, {done['steps']:,} steps, {done['summarize']} summaries")


if __name__ == "__main__":
    main()
