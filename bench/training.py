"""Times `winnow train`, and `transformers` with PEFT on the paper's samples, in one run.

    python bench/training.py abstracts.jsonl

Both train a rank-16 adapter on all projections of the same model in bf16, with AdamW. The paper's
sample is a text, a history of 0 to 19 labeled items, and one more item that alone carries loss. The
peer gets batches of similar length, and computes logits only where there is loss.

Winnow's rate is that of the steps after its first, as its record has them.
"""

import argparse
import datetime
import json
import random
import subprocess
import tempfile
import time
from pathlib import Path

import peft
import torch
import transformers
from peers import WINNOW
from sessions import HEAD

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
BATCH = 8


def winnow_rate(documents: list[dict]) -> float:
    def command(*arguments: str) -> list[dict]:
        done = subprocess.run([WINNOW, *arguments], capture_output=True, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "documents.jsonl")
        file.write_text("".join(json.dumps(document) + "\n" for document in documents))
        steps = command("train", str(file), "--name", "benchmark", "--fresh", "--json")[0]["steps"]
    first, last = (datetime.datetime.fromisoformat(steps[i]["at"]) for i in (0, -1))
    return sum(step["samples"] for step in steps[1:]) / (last - first).total_seconds()


def peer_rate(documents: list[dict], batches: int) -> float:
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL, padding_side="left")
    base = transformers.AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.bfloat16)
    config = peft.LoraConfig(r=16, lora_alpha=32, target_modules="all-linear")
    model = peft.get_peft_model(base, config, autocast_adapter_dtype=False)
    optimizer = torch.optim.AdamW([w for w in model.parameters() if w.requires_grad], lr=1e-3)
    others = [keyword for document in documents for keyword in document["keywords"]]

    samples = []
    for document in documents[: BATCH * (batches + 1)]:
        target, *rest = random.sample(document["keywords"], len(document["keywords"]))
        good = rest[: random.randint(0, len(rest))]
        lines = [f"GOOD {{ {item} }}\n" for item in good]
        lines += [f"BAD {{ {item} }}\n" for item in random.sample(others, len(good) * 2 // 3)]
        samples.append((HEAD.format(document["text"]) + "".join(lines) + "GOOD {", f" {target} }}"))
    samples.sort(key=lambda sample: len(sample[0]))

    start = 0.0
    for first in range(0, len(samples), BATCH):
        batch = samples[first : first + BATCH]
        inputs = tokenizer([prompt + item for prompt, item in batch], padding=True, return_tensors="pt")
        targets = tokenizer([item for _, item in batch], padding=True, return_tensors="pt")
        labels = targets.input_ids.masked_fill(targets.attention_mask == 0, -100)
        logits = model(**inputs, logits_to_keep=labels.shape[1] + 1).logits[:, :-1]
        torch.nn.functional.cross_entropy(logits.float().transpose(1, 2), labels).backward()
        optimizer.step()
        optimizer.zero_grad()
        start = start or time.perf_counter()
    return (len(samples) - BATCH) / (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("documents", type=Path, help="JSON Lines with text and keywords")
    parser.add_argument("--texts", type=int, default=62, help="that Winnow trains on")
    parser.add_argument("--batches", type=int, default=5, help="that the peer is timed on")
    options = parser.parse_args()
    random.seed(1)

    documents = [json.loads(line) for line in options.documents.read_text().splitlines()]
    ours, theirs = winnow_rate(documents[: options.texts]), peer_rate(documents, options.batches)
    print(f"Supervised items a second: Winnow {ours:.1f}, PEFT {theirs:.2f}: {ours / theirs:.1f} times")


if __name__ == "__main__":
    main()
