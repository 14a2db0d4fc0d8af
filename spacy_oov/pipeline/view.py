"""Shows imputed tokens as HTML: marked in their text, then each with its evidence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from spacy.displacy import EntityRenderer
from spacy.tokens import Doc

from ..errors import ConfigError
from ..types import Evidence
from .annotations import attach, hooks_of
from .component import OOVVectors
from .listing import UnknownWord, list_unknown
from .owners import annotator_on

#: Each band's least confidence, name and colour.
_BANDS = (
    (0.7, "0.7 and over", "#a6d8f5"),
    (0.4, "0.4 to 0.7", "#fbe9a1"),
    (0, "under 0.4", "#f9b496"),
)
_MOST_EVIDENCE, _MOST_CHARS = 6, 60
_MARK = '<mark title="{tip}" style="background: {colour}">{text}<small>{label}</small></mark>'
_KEY = (
    "<p>In the evidence, <code>un*</code> stands for all words that start so, <code>*ble</code> "
    "for all that end so, and <code>*</code> for all of the same shape.</p>"
)
_STYLE = """<style>
.oov {font: 16px/1.5 system-ui, sans-serif; max-width: 70em; margin: auto; overflow-wrap: anywhere}
.oov section {margin: 1.5em 0 2.5em}
.oov mark {color: #000; padding: .2em .4em; border-radius: .3em}
.oov small {margin-left: .4em; font-size: .75em; opacity: .8; white-space: nowrap}
.oov table {border-collapse: collapse; table-layout: fixed; width: 100%; font-size: .9em}
.oov th, .oov td {text-align: left; vertical-align: top; padding: .4em .6em}
.oov tr {border-bottom: 1px solid #8884}
</style>"""


class Html(str):
    """Markup, which a notebook displays."""

    def _repr_html_(self) -> str:
        return str(self)


def render(docs: Doc | Iterable[Doc], neighbours: int = 5) -> Html:
    """Return a view of Docs from a pipeline that has the component."""
    batch = [docs] if isinstance(docs, Doc) else list(docs)
    if not batch or not all(isinstance(doc, Doc) for doc in batch):
        raise ConfigError("render takes a Doc or a list of them, as in render(nlp(text)).")
    hooks = hooks_of(batch[0])
    oov = (hooks and hooks.annotator) or annotator_on(batch[0].vocab, required=True)
    if not isinstance(oov, OOVVectors):
        raise ConfigError(
            "This Doc's vocab belongs to no pipeline with oov_vectors, which is needed to "
            "explain its vectors. Add the component with nlp.add_pipe('oov_vectors')."
        )
    return Html("\n".join(_body(oov, [[attach(doc) for doc in batch]], neighbours)))


def page(oov: OOVVectors, batches: Iterable[Sequence[Doc]], neighbours: int) -> Iterator[str]:
    """Yield the parts of a whole page, a batch of Docs at a time."""
    yield (
        '<!DOCTYPE html>\n<html><head><meta charset="utf-8"><title>Imputed words</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1"></head><body>'
    )
    yield from _body(oov, batches, neighbours)
    yield "</body></html>"


def _body(oov: OOVVectors, batches: Iterable[Sequence[Doc]], neighbours: int) -> Iterator[str]:
    legend = " ".join(f'<mark style="background: {c}">{name}</mark>' for _, name, c in _BANDS)
    yield f'{_STYLE}\n<div class="oov"><p>Unknown words, by confidence: {legend}</p>{_KEY}'
    for docs in batches:
        unknown = defaultdict(list)
        for word in list_unknown(oov, docs, neighbours):
            unknown[word.doc].append(word)
        for number, doc in enumerate(docs):
            evidence = {doc[i].idx: items for i, items in oov.explain_doc(doc).items()}
            words = unknown[number]
            yield f"<section>{_marked(doc.text, words)}{_table(words, evidence)}</section>"
    yield "</div>"


def _colour(word: UnknownWord) -> str:
    return next(colour for least, _, colour in _BANDS if word.confidence >= least)


def _neighbours(word: UnknownWord) -> str:
    if not word.vector.any():
        return "Left as the zero vector"
    return ", ".join(_text(name) for name, _ in word.neighbours)


def _marked(text: str, words: list[UnknownWord]) -> str:
    """displaCy escapes the text, but not the parameters."""
    spans = [
        {
            "start": word.start,
            "end": word.end,
            "label": f"{word.confidence:.2f}",
            "params": {"tip": _neighbours(word), "colour": _colour(word)},
        }
        for word in words
    ]
    renderer = EntityRenderer({"template": _MARK})
    renderer.direction = "unset"
    return f'<div dir="auto">{renderer.render_ents(text, spans, None)}</div>'


def _table(words: list[UnknownWord], evidence: dict[int, list[Evidence]]) -> str:
    rows = "".join(
        f'<tr><td><mark style="background: {_colour(word)}">{_text(word.word)}</mark></td>'
        f"<td>{word.confidence:.2f}</td><td>{_text(word.correction or '')}</td>"
        f"<td>{_neighbours(word)}</td>"
        f"<td>{_evidence(evidence[word.start])}</td></tr>"
        for word in words
    )
    head = (
        '<tr><th width="17%">Word</th><th width="12%">Confidence</th>'
        '<th width="15%">Correction</th><th width="25%">Neighbours</th><th>Evidence</th></tr>'
    )
    return f"<table>{head}{rows}</table>" if rows else ""


def _evidence(items: list[Evidence]) -> str:
    """Give each source a line, with its share and its heaviest words."""
    by_source = defaultdict(list)
    for item in items:
        by_source[item.source].append(item)
    lines = []
    for source, each in by_source.items():
        share = sum(item.weight for item in each)
        shown = [item for item in each[:_MOST_EVIDENCE] if item.weight > each[0].weight / 10]
        names = ", ".join(_text(item.word) for item in shown)
        lines.append((share, f"<b>{source} {share:.0%}</b> {names}"))
    return "<br>".join(line for share, line in sorted(lines, reverse=True) if share >= 0.03)


def _text(word: str) -> str:
    return escape(word if len(word) <= _MOST_CHARS else word[:_MOST_CHARS] + "…")
