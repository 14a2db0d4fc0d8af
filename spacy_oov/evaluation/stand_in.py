"""Makes a small Thai table, for machines that cannot get real Thai word vectors."""

import json
import re
from pathlib import Path

from ..errors import require

MODEL = "FacebookAI/xlm-roberta-base"


def write_thai_stand_in(path: Path) -> None:
    """Write XLM-RoBERTa's centred input embeddings of its Thai pieces as a .vec file."""
    require("transformers", "huggingface_hub", "safetensors")
    from huggingface_hub import hf_hub_download
    from safetensors import safe_open

    tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())
    rows: dict[str, int] = {}
    for row, (piece, _) in enumerate(tokenizer["model"]["vocab"]):
        if thai := re.fullmatch("\u2581?([\u0e01-\u0e4e]{2,})", piece):
            rows.setdefault(thai[1], row)
    with safe_open(hf_hub_download(MODEL, "model.safetensors"), "np") as weights:
        table = weights.get_tensor("roberta.embeddings.word_embeddings.weight")[list(rows.values())]
    with path.open("w", encoding="utf-8") as file:
        for word, vector in zip(rows, table - table.mean(axis=0), strict=True):
            print(word, *(f"{value:.4f}" for value in vector), file=file)
