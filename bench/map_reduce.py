"""Summarizes an evaluation's meetings by plain map-reduce, for faithfulness.py to put beside it.

    pip install torch transformers
    python bench/map_reduce.py meetings.jsonl texts.jsonl map-reduce.jsonl --model MODEL

It has Winnow's segments of 2,048 tokens with 256 of overlap, is asked for the reference's length,
and decodes greedily. The same command goes on where it stopped.
"""

import argparse
import functools
import json
from pathlib import Path

import torch
import transformers
from meetings import pack, summaries, turns_by_id

SEGMENT, OVERLAP, NOTES, NOTE_WORDS = 2048, 256, 4096, 100
MAP = "Transcript:\n{}\n\nSummarize this part of a meeting in about {} words."
REDUCE = "Summaries of the parts of a meeting:\n{}\n\nCombine them into one of about {} words."


class Writer:
    def __init__(self, model: str, dtype: str):
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(model)
        self.model = transformers.AutoModelForCausalLM.from_pretrained(model, dtype=dtype)
        self.model.to("cuda" if torch.cuda.is_available() else "cpu")
        self.size = functools.cache(lambda text: len(self.tokenizer(text).input_ids))

    def write(self, template: str, text: str, words: int) -> str:
        chat = [{"role": "user", "content": template.format(text, words)}]
        prompt = self.tokenizer.apply_chat_template(
            chat, add_generation_prompt=True, return_tensors="pt", return_dict=True
        ).to(self.model.device)
        written = self.model.generate(**prompt, do_sample=False, max_new_tokens=2 * words)
        answer = written[0, prompt.input_ids.shape[1] :]
        return self.tokenizer.decode(answer, skip_special_tokens=True).strip()

    def summarize(self, turns: list[str], words: int) -> str:
        segments = pack(turns, self.size, SEGMENT, OVERLAP)
        notes = [self.write(MAP, segment, NOTE_WORDS) for segment in segments]
        while len(groups := pack(notes, self.size, NOTES)) > 1:
            notes = [self.write(REDUCE, group, 2 * NOTE_WORDS) for group in groups]
        return self.write(REDUCE, groups[0], words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("meetings", type=Path)
    parser.add_argument("texts", type=Path, help="from 'winnow evaluate summaries --texts'")
    parser.add_argument("output", type=Path)
    parser.add_argument("--model", required=True)
    parser.add_argument("--dtype", default="auto")
    parser.add_argument("--words", type=int, help="if the evaluation had --words N")
    options = parser.parse_args()
    meetings = turns_by_id(options.meetings)
    references = {row["id"]: row["reference"] for row in summaries(options.texts)}
    writer = Writer(options.model, options.dtype)
    with options.output.open("a") as output:
        done = {row["id"] for row in summaries(options.output) if row["model"] == options.model}
        for meeting, reference in references.items():
            if meeting not in done:
                text = writer.summarize(meetings[meeting], options.words or len(reference.split()))
                row = {"id": meeting, "text": text, "reference": reference, "model": options.model}
                row["arm"] = "map-reduce " + options.model.split("/")[-1]
                print(json.dumps(row), file=output, flush=True)


if __name__ == "__main__":
    main()
