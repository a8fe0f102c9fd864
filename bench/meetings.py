"""Reads what the scripts for summaries share: meetings, and the texts of an evaluation."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from peers import winnow

NOISE = re.compile(r"\{\w+\}|\b(?:uh|um|mm|hmm)\b(?: ,|,)?", re.IGNORECASE)


def turns_by_id(meetings: Path) -> dict[str, list[str]]:
    """Each meeting's turns as Winnow reads them, without fillers and marks."""
    return {one["id"]: spoken(one["turns"]) for one in winnow("transcript", meetings)}


def spoken(turns: list[dict]) -> list[str]:
    cleaned = ((turn["speaker"], " ".join(NOISE.sub("", turn["text"]).split())) for turn in turns)
    return [f"{who}: {text}" if who else text for who, text in cleaned if re.search(r"\w", text)]


def summaries(*files: Path) -> list[dict]:
    """The lines of `winnow evaluate summaries --texts`, less those of meetings that did not fit."""
    rows = (json.loads(line) for file in files for line in file.read_bytes().splitlines())
    return [row for row in rows if "text" in row]


def pack(parts: list[str], size: Callable[[str], int], most: int, overlap: int = 0) -> list[str]:
    """Joins neighbors into windows. A part that is longer than a window is one by itself."""
    windows, current = [], []
    for part in parts:
        if current and sum(map(size, current)) + size(part) > most:
            windows.append("\n".join(current))
            while current and sum(map(size, current)) > min(overlap, most - size(part)):
                current.pop(0)
        current.append(part)
    return [*windows, "\n".join(current)]
