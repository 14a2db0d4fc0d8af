"""Draws results."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from statistics import mean
from typing import Any

from .results import Result

TYPOS_SECTION, CALIBRATION_SECTION = "SST-2 under typos", "True cosine, by confidence"
#: The sections whose measures are points of a curve: its file and its axis.
_CURVES = {
    TYPOS_SECTION: ("typos.png", "typo level"),
    CALIBRATION_SECTION: ("calibration.png", "confidence"),
}
#: For each panel of a plot and each of its lines, the values at each x.
Curves = dict[str, dict[str, dict[float, list[Any]]]]


def plot_curves(results: Sequence[Result]) -> Iterator[tuple[str, bytes]]:
    """Plot the scores that vary along an axis. YIELDS (tuple): A file's name and content."""
    plots: dict[tuple[str, str], Curves] = defaultdict(
        lambda: defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    )
    dropping = any(result.drop for result in results)
    for result in results:
        for measure, value in result.scores.items():
            if plot := _CURVES.get(result.section):
                plots[plot][result.task or result.section][result.method][float(measure)].append(
                    value
                )
            elif dropping and result.drop is not None:
                lines = plots["drops.png", "% dropped"][f"{result.task} {measure}"]
                lines[result.method][result.drop].append(value)
    for (name, axis), curves in plots.items():
        figure = _figure(1 + 3.2 * len(curves), 3.4)
        panels = figure.subplots(1, len(curves), squeeze=False)[0]
        for panel, (title, lines) in zip(panels, curves.items(), strict=True):
            if name == _CURVES[CALIBRATION_SECTION][0]:
                panel.set(ylabel="true cosine")
                panel.plot([0, 1], [0, 1], color="grey", linestyle="--", label="perfect")
            for method, points in lines.items():
                xs = sorted(points)
                panel.plot(xs, [mean(points[x]) for x in xs], marker="o", label=method)
            panel.set(title=title, xlabel=axis)
            panel.grid(alpha=0.3)
        panels[0].legend()
        yield name, _png(figure)


def plot_tradeoff(quality: Mapping[str, float], speed: Mapping[str, float], measure: str) -> bytes:
    """Plot quality against speed. A peer with a space of its own has only a speed."""
    figure = _figure(7.5, 4.2)
    panel = figure.subplots()
    for name, rate in speed.items():
        if name in quality:
            panel.scatter(rate, quality[name], color="C1" if "fusion" in name else "C0", zorder=2)
            panel.annotate(name, (rate, quality[name]), (5, 3), textcoords="offset points")
        else:
            panel.axvline(rate, color="grey", linestyle=":")
            place = panel.get_xaxis_transform()
            panel.text(rate, 0.02, name, rotation=90, ha="right", color="grey", transform=place)
    panel.set(xscale="log", xlabel="Distinct unknown words a second, one thread", ylabel=measure)
    panel.margins(0.12)
    panel.grid(alpha=0.3)
    return _png(figure)


def _figure(width: float, height: float) -> Any:
    from matplotlib.figure import Figure

    return Figure(figsize=(width, height), layout="constrained")


def _png(figure: Any) -> bytes:
    figure.savefig(buffer := BytesIO(), format="png", dpi=110)
    return buffer.getvalue()
