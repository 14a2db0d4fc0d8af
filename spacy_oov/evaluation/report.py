"""Writes results as JSON and Markdown tables."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from ..errors import DataError
from .folder import REPORT, write_output
from .plots import plot_curves
from .results import Result

#: Values by row, then column, with one for each seed.
Grid = dict[str, dict[str, list[Any]]]


def write_report(results: Sequence[Result], about: dict[str, str], output: Path) -> str:
    """Write results.json, results.md and the plots. RETURNS (str): The Markdown."""
    parts = [markdown_table(["", ""], about.items()), *score_tables(results, "##")]
    plots = dict(plot_curves(results))
    parts += [f"![A plot of these scores]({name})" for name in plots]
    markdown = "\n\n".join(parts) + "\n"
    listed = {"about": about, "cells": [result._asdict() for result in results]}
    write_output(output, listed, {REPORT: markdown.encode(), **plots})
    return markdown


def read_results(path: Path) -> list[Result]:
    try:
        return [Result(**result) for result in json.loads(path.read_bytes())["cells"]]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise DataError(f"{path} is not a results.json of `evaluate` ({error}).") from error


def score_tables(results: Sequence[Result], level: str) -> Iterator[str]:
    """Yield a heading and a table for each section."""
    sections: dict[str, Grid] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    dropping = any(result.drop for result in results)
    for result in results:
        row = result.method
        if dropping and result.drop is not None:
            row += f", {result.drop}% dropped"
        for measure, value in result.scores.items():
            sections[result.section][row][f"{result.task} {measure}".strip()].append(value)
    for title, grid in sections.items():
        columns = list(dict.fromkeys(column for row in grid.values() for column in row))
        shown = [_show([row[column] for row in grid.values()]) for column in columns]
        yield f"{level} {title}"
        yield markdown_table(["", *columns], zip(grid, *shown, strict=True))


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    escapes = str.maketrans({char: "\\" + char for char in "\\|<[`"})
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(
        f"| {' | '.join(text.translate(escapes) for text in line)} |" for line in lines
    )


def _show(column: list[list[Any]]) -> list[str]:
    """Show each mean, and the standard deviation if there are several seeds."""
    numbers = [value for values in column for value in values if isinstance(value, float)]
    digits = 3 if 0 < max(map(abs, numbers), default=0) <= 1 else 1

    def show(values: list[Any]) -> str:
        if not values or not isinstance(values[0], float):
            return str(values[0]) if values else ""
        spread = f" ± {stdev(values):.{digits}f}" if len(values) > 1 else ""
        return f"{mean(values):.{digits}f}{spread}"

    return list(map(show, column))
