"""Judges summaries with bart-large-mnli, a model that Winnow itself does not use.

    pip install torch transformers scipy rouge-score
    python bench/faithfulness.py meetings.jsonl texts.jsonl [map-reduce.jsonl]

A sentence's support is the highest probability that a window of its meeting entails it. A summary
scores the mean over its sentences, and an empty one scores 0. Only the windows that share the most
rare words with the sentence are tried. Each arm is paired with the first on the meetings it has.
"""

import argparse
import collections
import hashlib
import math
import re
import shelve
import sys
from collections.abc import MutableMapping
from pathlib import Path

import numpy as np
import torch
import transformers
from meetings import pack, summaries, turns_by_id
from rouge_score import rouge_scorer
from scipy import stats

JUDGE = "facebook/bart-large-mnli"
WINDOW_WORDS, OVERLAP_WORDS = 200, 50
ROUGE = rouge_scorer.RougeScorer(["rouge1"], use_stemmer=True)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def runs_of_four(text: str) -> list[tuple[str, ...]]:
    found = words(text)
    return list(zip(found, found[1:], found[2:], found[3:]))


def sentences(text: str) -> list[str]:
    parts = re.split(r"(?<=[.!?])\s+(?=[^a-z])|\n", text)
    return [part.strip() for part in parts if re.search(r"[^\W\d_]", part)]


class Judge:
    def __init__(self, dtype: str, verdicts: MutableMapping[str, float]):
        self.dtype, self.verdicts = dtype, verdicts
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(JUDGE)
        loader = transformers.AutoModelForSequenceClassification
        self.model = loader.from_pretrained(JUDGE, dtype=dtype)
        self.model.to("cuda" if torch.cuda.is_available() else "cpu")

    def entails(self, premise: str, sentence: str) -> float:
        key = hashlib.sha256(repr((self.dtype, premise, sentence)).encode()).hexdigest()
        if key not in self.verdicts:
            self.verdicts[key] = self.weigh(premise, sentence)
        return self.verdicts[key]

    @torch.no_grad()
    def weigh(self, premise: str, sentence: str) -> float:
        pair = self.tokenizer(premise, sentence, truncation=True, return_tensors="pt")
        chances = self.model(**pair.to(self.model.device)).logits[0].float().softmax(-1)
        return chances[self.model.config.label2id["entailment"]].item()


class Meeting:
    def __init__(self, turns: list[str], judge: Judge, tried: int):
        self.windows = pack(turns, lambda turn: len(turn.split()), WINDOW_WORDS, OVERLAP_WORDS)
        self.terms = {window: set(words(window)) for window in self.windows}
        self.spread = collections.Counter(word for terms in self.terms.values() for word in terms)
        self.runs = set(runs_of_four("\n".join(turns)))
        self.judge, self.tried = judge, tried

    def support(self, sentence: str) -> float:
        windows = self.nearest(sentence)[: self.tried]
        return max(self.judge.entails(window, sentence) for window in windows)

    def nearest(self, sentence: str) -> list[str]:
        def overlap(window: str) -> float:
            shared = self.terms[window].intersection(words(sentence))
            return math.fsum(math.log(len(self.windows) / self.spread[word]) for word in shared)

        return sorted(self.windows, key=overlap, reverse=True)

    def scores(self, row: dict, shortest: int) -> dict[str, float]:
        text = row["text"]
        supports = [self.support(sentence) for sentence in sentences(text)] or [0]
        cut = " ".join(text.split()[:shortest])
        return {
            "Faithfulness": np.mean(supports),
            "Sentences above 0.5": np.mean([support > 0.5 for support in supports]),
            "ROUGE-1, matched": ROUGE.score(row["reference"], cut)["rouge1"].fmeasure,
            "ROUGE-1": ROUGE.score(row["reference"], text)["rouge1"].fmeasure,
            "Words": len(text.split()),
            "Copied 4-grams": np.mean([run in self.runs for run in runs_of_four(text)] or [0]),
        }


def interval(values: list[float]) -> str:
    means = np.random.default_rng(0).choice(values, (10_000, len(values))).mean(1)
    return "{:.3f} [{:.3f}, {:.3f}]".format(np.mean(values), *np.percentile(means, [2.5, 97.5]))


def holm(chances: dict[str, float]) -> dict[str, float]:
    order = sorted(chances, key=chances.get)
    rising = np.maximum.accumulate([(len(order) - i) * chances[arm] for i, arm in enumerate(order)])
    return dict(zip(order, np.minimum(rising, 1)))


def print_measure(measure: str, scores: dict[str, dict[str, dict]]) -> None:
    first, *others = scores
    leads = {
        arm: [
            round(scores[first][meeting][measure] - own[measure], 12)
            for meeting, own in scores[arm].items()
            if meeting in scores[first]
        ]
        for arm in others
    }
    wilcoxon = {
        arm: stats.wilcoxon(lead, zero_method="zsplit").pvalue if any(lead) else 1
        for arm, lead in leads.items()
        if len(lead) > 1
    }
    corrected = holm(wilcoxon)
    for arm, meetings in scores.items():
        cells = [measure, arm, len(meetings), interval([own[measure] for own in meetings.values()])]
        if arm in wilcoxon:
            cells += [interval(leads[arm]), f"{wilcoxon[arm]:.3g}", f"{corrected[arm]:.3g}"]
        print("|", " | ".join(map(str, cells)), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("meetings", type=Path)
    parser.add_argument("texts", type=Path, nargs="+")
    parser.add_argument("--windows", type=int, default=4, help="tried for each sentence")
    parser.add_argument("--dtype", default="float32")
    parser.add_argument("--verdicts", default="verdicts", help="keeps them for the next run")
    options = parser.parse_args()
    verdicts = shelve.open(options.verdicts)
    turns, judge = turns_by_id(options.meetings), Judge(options.dtype, verdicts)
    rows = summaries(*options.texts)
    scores = {row["arm"]: {} for row in rows}
    for name in dict.fromkeys(row["id"] for row in rows):
        print("Judging", name, file=sys.stderr)
        meeting = Meeting(turns[name], judge, options.windows)
        own = [row for row in rows if row["id"] == name]
        shortest = min(filter(None, (len(row["text"].split()) for row in own)), default=0)
        for row in own:
            scores[row["arm"]][name] = meeting.scores(row, shortest)
    verdicts.close()
    print("| Measure | Arm | Meetings | Mean | Lead of the first | Wilcoxon | Holm |")
    print("|---" * 7 + "|")
    for measure in scores[rows[0]["arm"]][rows[0]["id"]]:
        print_measure(measure, scores)


if __name__ == "__main__":
    main()
