"""Shows a survey as text and as a page. Both are made from the same tables."""

from collections.abc import Iterator, Sequence
from html import escape
from textwrap import fill
from typing import NamedTuple

from ..pipeline.survey import Share, Survey
from .showing import printable

_STYLE = """<style>
body {font: 16px/1.5 system-ui, sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em}
h2 {font-size: 1.1em; margin: 1.8em 0 .4em} p {margin: .4em 0}
table {border-collapse: collapse; width: 100%} div {overflow-x: auto}
th, td {text-align: left; padding: .25em .6em; border-bottom: 1px solid #8884}
.number {text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap}
pre {background: #8882; padding: .5em .8em; white-space: pre-wrap; overflow-wrap: anywhere}
figure {margin: 1em 0; display: grid; grid-template-columns: max-content 1fr; gap: .5em 1em}
figure span {display: flex; align-items: center; gap: .5em; font-size: .8em; line-height: 1.2}
figure i {height: .9em; min-width: 1px; background: #1f6fb2} figure .words i {background: #e69f00}
figcaption {grid-column: 1 / -1; display: flex; gap: 2em} figcaption i {width: .9em}
</style>"""
#: The share of its room that the chart's longest bar takes.
_LONGEST_BAR = 75
_WIDTH = 100


class Step(NamedTuple):
    why: str
    command: str


class _Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: list[Sequence[str]]
    #: The columns that hold numbers.
    numbers: Sequence[int]


def _percent(part: int, whole: int) -> str:
    share = 100 * part / max(whole, 1)
    return f"{share:.{1 if share >= 1 else 2}f}%"


def _headline(survey: Survey) -> str:
    (tokens, words), unknown = survey.total, survey.unknown
    return (
        f"The table lacks {_percent(unknown.tokens, tokens)} of {tokens:,} tokens, and "
        f"{_percent(unknown.words, words)} of {words:,} distinct words."
    )


def _tables(survey: Survey) -> Iterator[_Table]:
    total = survey.total
    kinds: list[Sequence[str]] = [
        (kind, f"{n:,}", _percent(n, total.tokens), f"{m:,}", _percent(m, total.words))
        for kind, (n, m) in survey.kinds.items()
    ]
    yield _Table("By kind", ("kind", "tokens", "share", "distinct", "share"), kinds, range(1, 5))
    commonest: list[Sequence[str]] = [
        (each.word, f"{each.occurrences:,}", f"{each.confidence:.2f}", ", ".join(each.neighbours))
        for each in survey.commonest
    ]
    header = "word", "count", "confidence", "neighbours, from 10 of its sentences"
    yield _Table("The commonest", header, commonest, (1, 2))


def _notes(survey: Survey) -> Iterator[tuple[str, str]]:
    def title(what: str, share: Share) -> str:
        return f"{what}: {share.words:,}, in {share.tokens:,} tokens"

    if survey.misspellings:
        listed = (f"{e.word} > {e.correction} ({e.occurrences:,})" for e in survey.misspellings)
        yield title("Likely misspellings that have rows", survey.misspelled), ", ".join(listed)
    if survey.acronyms:
        listed = (
            f"{e.word} ({e.occurrences:,}) is near {e.neighbours[0]}"
            for e in survey.acronyms
            if e.neighbours
        )
        yield (
            title("Acronyms whose rows seem to mean something else", survey.other_sense),
            ", ".join(listed),
        )


def as_text(survey: Survey, steps: Sequence[Step]) -> str:
    parts = [_headline(survey)]
    for table in _tables(survey):
        rows = [table.header, *([printable(cell, _WIDTH) for cell in row] for row in table.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        pads = [str.rjust if i in table.numbers else str.ljust for i in range(len(widths))]
        lines = (zip(pads, row, widths, strict=True) for row in rows)
        if table.rows:
            parts.append(
                "\n".join("  ".join(p(c, w) for p, c, w in line).rstrip() for line in lines)
            )
    for title, listed in _notes(survey):
        parts.append(f"{title}\n{_wrapped(printable(listed, len(listed) * 10), '  ')}")
    advice = (f"{_wrapped(step.why)}\n  {step.command}".rstrip() for step in steps)
    return "\n\n".join([*parts, "\n".join(advice)])


def _wrapped(text: str, indent: str = "") -> str:
    return fill(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def as_page(survey: Survey, steps: Sequence[Step]) -> str:
    parts = [
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>Unknown words</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta name="color-scheme" content="light dark">{_STYLE}</head><body>',
        f"<h1>Unknown words</h1><p>{_headline(survey)}</p>{_chart(survey)}",
    ]
    for table in _tables(survey):
        rows = "".join(_row("td", row, table) for row in table.rows)
        header = _row("th", [name.capitalize() for name in table.header], table)
        parts += [f"<h2>{table.title}</h2><div><table>{header}{rows}</table></div>"] * bool(rows)
    parts += (f"<h2>{title}</h2><p>{escape(listed)}</p>" for title, listed in _notes(survey))
    parts.append("<h2>What to do next</h2>")
    for why, command in steps:
        parts.append(f"<p>{escape(why)}</p>" + f"<pre>{escape(command)}</pre>" * bool(command))
    # Character references keep the page right whatever the terminal's encoding.
    return "\n".join([*parts, "</body></html>"]).encode("ascii", "xmlcharrefreplace").decode()


def _row(tag: str, cells: Sequence[str], table: _Table) -> str:
    kinds = (' class="number"' * (i in table.numbers) for i in range(len(cells)))
    pairs = zip(kinds, (printable(cell, _WIDTH) for cell in cells), strict=True)
    return f"<tr>{''.join(f'<{tag}{kind}>{escape(cell)}</{tag}>' for kind, cell in pairs)}</tr>"


def _chart(survey: Survey) -> str:
    """Draw two bars for each kind: its shares of the unknown tokens, and of the distinct ones."""
    unknown, kinds = survey.unknown, survey.kinds
    if not kinds:
        return ""
    most = max(max(n / unknown.tokens, m / unknown.words) for n, m in kinds.values())

    def bars(share: Share) -> str:
        return "".join(
            f'<span class="{name}"><i style="width: {_LONGEST_BAR * part / whole / most:.1f}%"></i>'
            f"{_percent(part, whole)}</span>"
            for name, part, whole in zip(Share._fields, share, unknown, strict=True)
        )

    rows = "".join(f"<div>{kind}</div><div>{bars(share)}</div>" for kind, share in kinds.items())
    key = "<span><i></i>of the unknown tokens</span>"
    key += '<span class="words"><i></i>of the distinct ones</span>'
    return f"<figure>{rows}<figcaption>{key}</figcaption></figure>"
