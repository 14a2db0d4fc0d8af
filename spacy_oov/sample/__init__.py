"""The small table that ships with the package. See sample.md for its source."""

from pathlib import Path

import numpy as np
import spacy
from spacy.language import Language
from spacy.vectors import Vectors

from ..table import Table

SAMPLE_PATH = Path(__file__).with_name("sample.npz")
_ROWS = 27_000
#: Values are rounded to this share of their row's typical size, which compresses
#: to under 5 bits a value and keeps a cosine of 0.999 to the original row.
_STEP = 1 / 6


def load_sample() -> Language:
    """Return a blank English pipeline with the 27,000 most frequent rows of en_core_web_lg."""
    with np.load(SAMPLE_PATH) as saved:
        data = saved["levels"] * saved["steps"][:, None]
        words, rows = saved["words"].tobytes().decode().split("\n"), saved["rows"].tolist()
    nlp = spacy.blank("en")
    nlp.vocab.vectors = Vectors(strings=nlp.vocab.strings, data=data, name="spacy_oov_sample")
    for word, row in zip(words, rows, strict=True):
        nlp.vocab.vectors.add(nlp.vocab.strings.add(word), row=row)
    nlp.meta["name"] = "oov_sample"
    return nlp


def cut_sample(table: Table, path: Path) -> None:
    """Write the table's most frequent rows, with all their keys."""
    kept = table.entries.rows[table.owners[:_ROWS]]
    renumbered = {row: i for i, row in enumerate(kept.tolist())}
    keys = [(table.vocab.strings[k], r) for k, r in table.key2row.items() if r in renumbered]
    words, rows = zip(*((w, renumbered[r]) for w, r in keys if "\n" not in w), strict=True)
    data = table.data[kept]
    steps = np.maximum(data.std(axis=1) * _STEP, np.abs(data).max(axis=1) / 127)
    with path.open("wb") as file:
        np.savez_compressed(
            file,
            levels=np.rint(data / steps[:, None]).astype(np.int8),
            steps=steps,
            words=np.frombuffer("\n".join(words).encode(), np.uint8),
            rows=np.array(rows, np.uint16),
        )
