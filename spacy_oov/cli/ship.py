"""`spacy-oov extend` and `card`"""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import ConfigError
from ..evaluation.card import Credit, card_meta
from ..io.corpus import Document
from ..io.words import read_word_list
from ..outputs import atomic, check_output
from ..pipeline.extend import extend_table
from ..pipeline.fit import forget_fit
from ..pipeline.listing import ensure_component
from ..pipeline.saving import check_pipeline_output, write_pipeline
from . import options
from .inputs import Inputs, corpus_of


def extend(
    base: options.Base,
    output: Annotated[Path, Argument(help="The folder for the new pipeline.")],
    words: Annotated[Path | None, Option(help="A file with one word a line.")] = None,
    corpus: options.CorpusPath = None,
    min_count: Annotated[
        int, Option(min=1, help="Without --words: how often a word must occur in the corpus.")
    ] = 5,
    min_confidence: Annotated[
        float | None, Option(min=0, max=1, help="Leave out the words below this.")
    ] = None,
    lang: options.Lang = "en",
    overwrite: options.Overwrite = False,
    counts: options.Counts = None,
    words_column: options.WordsColumn = None,
    text_column: options.TextColumn = None,
    document: options.DocumentSize = Document.line,
) -> None:
    """Add words to the table as real rows. The result loads without this package."""
    if not (words or corpus):
        raise ConfigError("Give --words, --corpus or both.")
    inputs = Inputs(base, lang, corpus=corpus_of(corpus, text_column, document), counts=counts)
    check_pipeline_output(output, overwrite, base, [*inputs.paths(), words])
    listed = read_word_list(words, words_column) if words else None
    nlp = inputs.open().nlp
    ensure_component(nlp, counts)
    added = extend_table(nlp, listed, inputs.corpus, min_count, min_confidence)
    forget_fit(nlp)
    write_pipeline(nlp, output, overwrite)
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
    author: Annotated[str, Option(help="The package's author.")] = "",
    email: str = "",
    url: str = "",
    lexicon_name: Annotated[str, Option(help="What the card calls a lexicon of your own.")] = "",
    lexicon_license: Annotated[str, Option(help="WordNet's is known.")] = "",
    corpus_name: Annotated[str, Option(help="What the card calls the corpus.")] = "",
    corpus_license: str = "",
    overwrite: options.Overwrite = False,
) -> None:
    """Write the meta for a package whose card has measured scores and the data's licences."""
    check_output(output, overwrite=overwrite, inputs=[pipeline, *results])
    credits = {
        "lexicon": Credit(lexicon_name, lexicon_license),
        "corpus": Credit(corpus_name, corpus_license),
    }
    meta = card_meta(pipeline, results, credits, {"author": author, "email": email, "url": url})
    with atomic(output, overwrite=overwrite) as path:
        path.write_text(json.dumps(meta, indent=2), encoding="utf-8")
