"""Prints what transformers makes of some texts with all-MiniLM-L6-v2, for SentenceEncoderTest.

    python engine/src/test/python/embeddings.py > engine/src/test/resources/reference/embeddings.json
"""

import json

import torch
import transformers

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
TEXTS = ["Who found the key?", "Zoë paid 12.50 € at the CAFÉ 会議 🙂", "", "The river rose again. " * 60, "keys"]

tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
model = transformers.AutoModel.from_pretrained(MODEL)
rows = []
for text in TEXTS:
    states = model(**tokenizer(text, truncation=True, max_length=256, return_tensors="pt")).last_hidden_state
    embedding = torch.nn.functional.normalize(states.mean(1))[0]
    rows.append({"text": text, "start": [round(value, 6) for value in embedding[:16].tolist()]})
print(json.dumps(rows))
