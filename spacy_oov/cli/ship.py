"""`spacy-oov card`"""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..evaluation.card import Credit, card_meta
from ..outputs import atomic, check_output
from . import options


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
