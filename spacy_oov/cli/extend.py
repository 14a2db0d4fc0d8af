"""`spacy-oov extend`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..errors import ConfigError
from ..io.corpus import Document
from ..io.glossary import read_glossary
from ..io.words import read_word_list
from ..pipeline.fit import forget_fit
from ..pipeline.listing import ensure_component
from ..pipeline.saving import check_pipeline_output, write_pipeline
from ..types import OFTEN
from . import options
from .inputs import Inputs, corpus_of
from .showing import some_of

if TYPE_CHECKING:
    from ..methods.usage.placing import HeldOut


def extend(
    base: options.Base,
    output: Annotated[Path, Argument(help="The folder for the new pipeline.")],
    words: Annotated[Path | None, Option(help="A file with one word a line.")] = None,
    corpus: options.CorpusPath = None,
    glossary: Annotated[
        Path | None, Option(help="A table of terms, with definitions or synonyms.")
    ] = None,
    min_count: Annotated[
        int, Option(min=1, help="Without --words: how often a word must occur in the corpus.")
    ] = OFTEN,
    min_confidence: Annotated[
        float | None, Option(min=0, max=1, help="Leave out the words below this.")
    ] = None,
    lang: options.Lang = "en",
    overwrite: options.Overwrite = False,
    counts: options.Counts = None,
    words_column: options.WordsColumn = None,
    glossary_columns: options.GlossaryColumns = None,
    text_column: options.TextColumn = None,
    document: options.DocumentSize = Document.line,
) -> None:
    """Add words to the table as real rows. The result loads without this package."""
    if not (words or corpus or glossary):
        raise ConfigError("Give one or more of --words, --corpus and --glossary.")
    from ..pipeline.extend import extend_table
    from ..pipeline.new_rows import Wanted

    inputs = Inputs(base, lang, corpus=corpus_of(corpus, text_column, document), counts=counts)
    check_pipeline_output(output, overwrite, base, [*inputs.paths(), words, glossary])
    listed = read_word_list(words, words_column) if words else None
    meanings = read_glossary(glossary, options.split_columns(glossary_columns)) if glossary else {}
    nlp = inputs.open().nlp
    ensure_component(nlp, counts)
    texts = inputs.corpus.with_progress() if inputs.corpus else None
    added = extend_table(nlp, Wanted(texts, listed, meanings, min_count), min_confidence)
    forget_fit(nlp)
    write_pipeline(nlp, output, overwrite)

    print(f"Added {added.rows:,} rows, and {added.variants:,} spellings of known words.")
    if corpus:
        print(_in_words(added.held_out))
    if added.replaced:
        print(
            f"Replaced the rows of {len(added.replaced):,} terms, in that case alone: "
            f"{some_of(added.replaced, len(added.replaced))}."
        )
    if added.undefined:
        print(
            f"The glossary says nothing usable of {len(added.undefined):,} terms: "
            f"{some_of(added.undefined)}."
        )
    if added.doubtful:
        print(f"Left out {len(added.doubtful):,} for low confidence: {some_of(added.doubtful)}.")
    if split := [word for word in (*(listed or ()), *meanings) if len(nlp.make_doc(word)) > 1]:
        print(
            f"The tokenizer splits {len(split):,} of the words: {some_of(split)}. Their rows "
            "are reached through nlp.vocab, or once their tokens are merged."
        )
    print(f"Wrote {output}. Open it with spacy.load.")


def _in_words(score: "HeldOut | None") -> str:
    if score is None:
        return (
            "The corpus has too few of the table's rarer words to score the result on, or to "
            "learn much from. A few hundred thousand words of text would do better."
        )
    return (
        f"{score.words:,} known words were held out, and placed as the new ones were. Their mean "
        f"cosine to their true rows is {score.with_corpus:.3f} with the corpus, and "
        f"{score.by_spelling:.3f} by spelling alone (0 is chance, 1 is exact)."
    )
