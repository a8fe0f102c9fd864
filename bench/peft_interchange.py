"""Checks that PEFT and Winnow compute the same with each other's adapters.

    pip install torch transformers peft
    python bench/peft_interchange.py keywords

Winnow's adapter is exported and loaded by PEFT; then PEFT makes a random one, which Winnow loads.
Each runs a session, and PEFT scores the recorded prompts again. The base model's distance is shown
beside it, since an adapter that changed nothing would agree too. The exit code is 1 on a mismatch.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import peft
import torch
import transformers

ROOT = Path(__file__).resolve().parent.parent


def winnow(*arguments: object) -> str:
    command = [ROOT / "winnow", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def recorded_steps(base: str, adapter: Path) -> list[dict]:
    options = ["--model", base, "--adapter", adapter, "--labeler", "judge", "--steps", 5, "--json"]
    session = json.loads(winnow("suggest", ROOT / "examples/article.txt", *options))["session"]
    return json.loads(winnow("audit", "show", session, "--json"))["steps"]


@torch.no_grad()
def distance(model, tokenizer, steps: list[dict]) -> float:
    """The mean absolute difference from the recorded log-probs, per token."""
    difference, tokens = 0.0, 0
    for step in steps:
        prompt = tokenizer(step["prompt"]).input_ids
        completion = tokenizer(step["completion"], add_special_tokens=False).input_ids
        logits = model(torch.tensor([prompt + completion])).logits[0, len(prompt) - 1 : -1]
        log_prob = logits.log_softmax(-1)[range(len(completion)), completion].sum().item()
        difference += abs(log_prob - step["logProb"])
        tokens += len(completion)
    return difference / tokens


def load(base: str):
    return transformers.AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32)


def agrees(title: str, base: str, adapter: Path, tolerance: float) -> bool:
    steps = recorded_steps(base, adapter)
    tokenizer = transformers.AutoTokenizer.from_pretrained(base)
    model = peft.PeftModel.from_pretrained(load(base), adapter)
    adapted = distance(model, tokenizer, steps)
    with model.disable_adapter():
        plain = distance(model, tokenizer, steps)
    print(f"{title}: {adapted:.5f} a token in {len(steps)} steps; without the adapter {plain:.5f}")
    return adapted <= tolerance < plain


def write_random_adapter(base: str, folder: Path) -> None:
    torch.manual_seed(0)
    model = peft.get_peft_model(load(base), peft.LoraConfig(r=8, target_modules="all-linear"))
    for name, weights in model.named_parameters():
        if "lora_B" in name:
            torch.nn.init.normal_(weights, std=0.05)
    model.save_pretrained(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("adapter", help="a name from 'winnow model list'")
    parser.add_argument("--tolerance", type=float, default=0.05, help="leaves room for bf16")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder, "winnow"), Path(folder, "peft")
        winnow("model", "export", options.adapter, ours)
        base = peft.PeftConfig.from_pretrained(ours).base_model_name_or_path
        write_random_adapter(base, theirs)
        outward = agrees("Winnow's adapter in PEFT", base, ours, options.tolerance)
        inward = agrees("PEFT's adapter in Winnow", base, theirs, options.tolerance)
    sys.exit(0 if outward and inward else 1)


if __name__ == "__main__":
    main()
