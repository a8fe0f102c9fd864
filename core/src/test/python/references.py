"""Writes the values of SciPy and rouge-score that the tests compare with. Run it from core/."""

import json
from pathlib import Path

import numpy as np
from rouge_score import rouge_scorer, tokenizers
from scipy import stats

RESOURCES = Path("src/test/resources/dev/winnow/core")

# Each branch of the test: exact, exact with ties and zeros, and the normal approximation.
SHAPES = [(8, False), (50, False), (51, False), (6, True), (13, True), (14, True), (120, True)]

TEXTS = [
    ("The team agreed on a rubber case.", "The teams were agreeing that cases should be rubber."),
    ("Prices: 12.50 €; the shop's well_fed flies died!", "price 12 50 Shop fed fly dying"),
    ("a b a b c a", "b a c a b b b"),
    ("Nothing in common", "wholly different words"),
    ("An empty summary", ""),
    ("one", "one"),
]

WORDS = """caresses ponies ties dies died tied cried spied caress cats feed agreed plastered bled
motoring sing conflated troubled sized hopping tanned falling hissing fizzed failing filing happy
skies enjoy days flying dying lying tying news innings outings cannings howe proceed exceed succeed
relational conditional rational valency hesitancy digitizer conformably possibly radically
differently vilely analogously vietnamization predication operator feudalism decisiveness
hopefulness callousness formality sensitivity sensibility hopefully geology archaeology traditionally
triplicate formative formalize electricity electrical hopeful goodness revival allowance inference
airliner gyroscopic adjustable defensible irritant replacement adjustment dependent adoption opinion
homologous communism activate angularity effective bowdlerize probate rate cease controlling rolled
uses used using aged owed eyes yearly syzygy generalizations meetings agreement element 1990s was"""


def paired(random, size, tied):
    draw = lambda p: random.binomial(10, p, size) / 10 if tied else random.beta(10 * p, 7, size).round(6)
    first, other = draw(0.36), draw(0.3)
    differences = (first - other).round(12)

    def interval(statistic):
        result = stats.bootstrap((first, other), statistic, paired=True, n_resamples=100_000, method="percentile", rng=random)
        return list(result.confidence_interval), result.bootstrap_distribution

    difference, resampled = interval(lambda a, b, axis: (a - b).mean(axis))
    return {
        "first": list(first),
        "other": list(other),
        "wilcoxon": stats.wilcoxon(differences, zero_method="zsplit").pvalue,
        "tTest": stats.ttest_rel(first, other).pvalue,
        "mean": interval(lambda a, b, axis: a.mean(axis))[0],
        "difference": difference,
        "ratio": interval(lambda a, b, axis: a.mean(axis) / b.mean(axis))[0],
        "bootstrap": min(1, 2 * min((resampled < 1e-12).mean(), (resampled > -1e-12).mean())),
    }


def rouge():
    scorer = rouge_scorer.RougeScorer(["rouge1", "rouge2", "rougeL"], use_stemmer=True)
    pairs = [
        {"reference": reference, "text": text, "scores": [s.fmeasure for s in scorer.score(reference, text).values()]}
        for reference, text in TEXTS
    ]
    stems = tokenizers.DefaultTokenizer(use_stemmer=True).tokenize(WORDS)
    return {"pairs": pairs, "words": " ".join(WORDS.split()), "stems": " ".join(stems)}


random = np.random.default_rng(1)
cases = [json.dumps(paired(random, size, tied)) for size, tied in SHAPES]
(RESOURCES / "statistics/scipy.jsonl").write_text("\n".join(cases) + "\n")
(RESOURCES / "evaluation/rouge.json").write_text(json.dumps(rouge()) + "\n")
