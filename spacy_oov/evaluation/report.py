"""Writes results as JSON, Markdown tables and plots."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from ..storage import atomic
from .cells import Cell

#: Values by row, then column, with one for each seed.
Grid = dict[str, dict[str, list[Any]]]
#: For each panel of a plot and each of its lines, the values at each x.
Curves = dict[str, dict[str, dict[int, list[Any]]]]
TYPOS_SECTION = "SST-2 under typos"


def write_report(cells: Sequence[Cell], about: dict[str, str], output: Path) -> str:
    """Write results.json, results.md and the plots. RETURNS (str): The Markdown."""
    sections: dict[str, Grid] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    plots: dict[str, Curves] = defaultdict(
        lambda: defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    )
    dropping = any(cell.drop for cell in cells)
    for cell in cells:
        row = (
            f"{cell.method}, {cell.drop}% dropped"
            if dropping and cell.drop is not None
            else cell.method
        )
        for measure, value in cell.scores.items():
            sections[cell.section][row][f"{cell.task} {measure}".strip()].append(value)
            if cell.section == TYPOS_SECTION:
                plots["typo level"]["sst2 accuracy"][cell.method][int(measure)].append(value)
            elif dropping and cell.drop is not None:
                plots["% dropped"][f"{cell.task} {measure}"][cell.method][cell.drop].append(value)

    parts = [markdown_table(["", ""], about.items())]
    for title, grid in sections.items():
        columns = list(dict.fromkeys(column for row in grid.values() for column in row))
        shown = [_show([row[column] for row in grid.values()]) for column in columns]
        rows = list(zip(grid, *shown, strict=True))
        parts += [f"## {title}", markdown_table(["", *columns], rows)]
    for axis, curves in plots.items():
        name = "typos.png" if axis == "typo level" else "drops.png"
        _plot(curves, axis, output / name)
        parts.append(f"![Score against {axis}]({name})")
    markdown = "\n\n".join(parts) + "\n"
    results = json.dumps({"about": about, "cells": [cell._asdict() for cell in cells]}, indent=1)
    for name, text in (("results.json", results), ("results.md", markdown)):
        with atomic(output / name, overwrite=True) as path:
            path.write_text(text, encoding="utf-8")
    return markdown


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


def _plot(curves: Curves, axis: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(1 + 3.2 * len(curves), 3.4), layout="constrained")
    panels = figure.subplots(1, len(curves), squeeze=False)[0]
    for panel, (title, lines) in zip(panels, curves.items(), strict=True):
        for method, points in lines.items():
            xs = sorted(points)
            panel.plot(xs, [mean(points[x]) for x in xs], marker="o", label=method)
        panel.set(title=title, xlabel=axis)
        panel.grid(alpha=0.3)
    panels[0].legend()
    with atomic(path, overwrite=True) as new:
        figure.savefig(new, format="png", dpi=110)
