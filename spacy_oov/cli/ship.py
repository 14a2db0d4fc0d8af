"""`spacy-oov extend` and `card`"""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..data.base import load_base
from ..data.words import read_word_list
from ..errors import ConfigError
from ..evaluation.card import card_meta
from ..pipeline.extend import extend_table
from ..storage import atomic, check_free
from ..training.pipeline import PIPELINE_MARKER, forget_fit
from .options import Base, Corpus, Lang, Overwrite


def extend(
    base: Base,
    output: Annotated[Path, Argument(help="The folder for the new pipeline.")],
    words: Annotated[Path | None, Option(help="A file with one word a line.")] = None,
    corpus: Corpus = None,
    min_count: Annotated[
        int, Option(min=1, help="Without --words: how often a word must occur in the corpus.")
    ] = 5,
    min_confidence: Annotated[
        float | None, Option(min=0, max=1, help="Leave out the words below this.")
    ] = None,
    lang: Lang = "en",
    overwrite: Overwrite = False,
) -> None:
    """Add words to the table as real rows. The result loads without this package."""
    if not (words or corpus):
        raise ConfigError("Give --words, --corpus or both.")
    check_free(output, overwrite, PIPELINE_MARKER)
    listed = read_word_list(words) if words else None
    nlp = load_base(base, lang)
    added = extend_table(nlp, listed, corpus, min_count, min_confidence)
    forget_fit(nlp)
    with atomic(output, overwrite=overwrite, marker=PIPELINE_MARKER) as folder:
        nlp.to_disk(folder)
    print(f"Added {added.rows:,} rows, and {added.variants:,} spellings of known words.")
    if added.doubtful:
        print(f"Left out {len(added.doubtful):,} for low confidence, such as {added.doubtful[:5]}.")
    if split := [word for word in listed or () if len(nlp.make_doc(word)) > 1]:
        print(
            f"The tokenizer splits {len(split):,} of the words, such as {split[:5]}. Their rows "
            "are reached through nlp.vocab, or once their tokens are merged."
        )
    print(f"Wrote {output}. Open it with spacy.load.")


def card(
    pipeline: Annotated[Path, Argument(help="A folder that `fit` wrote.")],
    output: Annotated[Path, Argument(help="The file to give `spacy package --meta-path`.")],
    results: Annotated[list[Path], Option(help="A results.json from evaluating the pipeline.")],
    lexicon_license: Annotated[str, Option(help="WordNet's is known.")] = "",
    corpus_license: str = "",
    overwrite: Overwrite = False,
) -> None:
    """Write the meta for a package whose card has measured scores and the data's licences."""
    meta = card_meta(pipeline, results, {"lexicon": lexicon_license, "corpus": corpus_license})
    with atomic(output, overwrite=overwrite) as path:
        path.write_text(json.dumps(meta, indent=2), encoding="utf-8")
