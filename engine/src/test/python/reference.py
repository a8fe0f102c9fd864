"""Writes the reference checkpoints and log-probs that the engine's tests compare against.

    pip install torch transformers peft
    python engine/src/test/python/reference.py engine/src/test/resources/reference
"""

import json
import sys
from pathlib import Path

import peft
import tokenizers
import torch
import transformers

PROMPT = (
    "The committee met on Tuesday to review the remote control's design. Zoë argued that a "
    "rubber case would cost 12.50 € a unit, which was over budget, so they chose plastic. 会議 🙂\n\n"
    "Summary:"
)
CONTINUATIONS = [
    " The team picked a plastic case, because rubber was too expensive for the budget they had.",
    " The team picked rubber.\n\nNothing else was decided at the meeting on Tuesday.",
    " Zoë paid 12.50 € 🙂",
]
TINY = dict(
    vocab_size=272,
    hidden_size=32,
    intermediate_size=48,
    num_hidden_layers=2,
    num_attention_heads=4,
    num_key_value_heads=2,
    max_position_embeddings=2048,
)
LLAMA3_ROPE = dict(
    rope_type="llama3",
    rope_theta=500.0,
    factor=8.0,
    low_freq_factor=1.0,
    high_freq_factor=4.0,
    original_max_position_embeddings=64,
)
CONFIGS = {
    "llama": transformers.LlamaConfig(**TINY, tie_word_embeddings=True),
    "llama3": transformers.LlamaConfig(**TINY, rope_parameters=LLAMA3_ROPE),
    "qwen2": transformers.Qwen2Config(**TINY),
    "qwen3": transformers.Qwen3Config(**TINY, head_dim=16),
}
STORED_AS = {"llama": torch.float32, "qwen2": torch.float16}


def byte_tokenizer() -> tokenizers.Tokenizer:
    alphabet = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
    vocabulary = {token: index for index, token in enumerate([*alphabet, "Ġ}"])}
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE(vocabulary, [("Ġ", "}")]))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = tokenizers.decoders.ByteLevel()
    tokenizer.add_special_tokens(["<|begin|>", "<|end|>"])
    tokenizer.post_processor = tokenizers.processors.TemplateProcessing(
        single="<|begin|> $A", special_tokens=[("<|begin|>", len(vocabulary))]
    )
    return tokenizer


@torch.no_grad()
def log_probs(model, tokenizer: tokenizers.Tokenizer) -> list[list[float]]:
    prompt = tokenizer.encode(PROMPT).ids
    rows = []
    for continuation in CONTINUATIONS:
        tokens = tokenizer.encode(continuation, add_special_tokens=False).ids
        logits = model(torch.tensor([prompt + tokens])).logits[0, len(prompt) - 1 : -1]
        picked = logits.log_softmax(-1)[range(len(tokens)), tokens]
        rows.append([round(value, 5) for value in picked.tolist()])
    return rows


@torch.no_grad()
def randomize(model, named: str) -> None:
    """Fresh norms are 1 and fresh biases 0, which would hide a fault in either."""
    for name, weight in model.named_parameters():
        if named in name:
            weight.normal_(1.0 if "norm" in name else 0.0, 0.2)


def main(out: Path) -> None:
    torch.manual_seed(7)
    load = transformers.AutoModelForCausalLM.from_pretrained
    tokenizer = byte_tokenizer()
    expected = {}
    for name, config in CONFIGS.items():
        model = transformers.AutoModelForCausalLM.from_config(config)
        randomize(model, "")
        model.to(STORED_AS.get(name, torch.bfloat16))
        model.save_pretrained(out / name, max_shard_size="40KB" if name == "llama3" else "1GB")
        (out / name / "generation_config.json").unlink()
        tokenizer.save(str(out / name / "tokenizer.json"), pretty=False)
        expected[name] = log_probs(load(out / name, dtype=torch.float32), tokenizer)

    lora = peft.LoraConfig(r=4, lora_alpha=2, target_modules=["q_proj", "v_proj", "up_proj"])
    adapted = peft.get_peft_model(load(out / "llama", dtype=torch.float32), lora)
    randomize(adapted, "lora_")
    adapted.peft_config["default"].base_model_name_or_path = "llama"
    adapted.save_pretrained(out / "adapter", save_embedding_layers=False)
    (out / "adapter" / "README.md").unlink()
    expected["adapter"] = log_probs(adapted, tokenizer)

    real = "HuggingFaceTB/SmolLM2-135M-Instruct"
    real_tokenizer = transformers.AutoTokenizer.from_pretrained(real).backend_tokenizer
    expected[real] = log_probs(load(real, dtype=torch.float32), real_tokenizer)
    reference = dict(prompt=PROMPT, continuations=CONTINUATIONS, logProbs=expected)
    (out / "expected.json").write_text(json.dumps(reference) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
