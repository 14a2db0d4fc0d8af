"""The `spacy-oov` command. Each subcommand wraps a function of the package."""

import io
import signal
import sys
import warnings
from importlib.metadata import version
from typing import Annotated, Any

import typer

from ..errors import OOVError
from . import extend, fit, impute, measure, project, report, ship, speed
from .options import Command

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

_PANELS: dict[str, list[Any]] = {
    "Commands": [report.report, impute.impute, fit.fit, extend.extend, ship.card],
    "Measuring": [measure.evaluate, measure.compare, speed.benchmark],
    "For maintainers, and steps of the workflows": [
        project.assets,
        project.at_paper_scale,
        project.convert,
        speed.plot,
        project.sample,
        project.thai_stand_in,
        project.train_speller,
        project.train_scorer,
        project.train_gate,
    ],
}
for panel, commands in _PANELS.items():
    for command in commands:
        takes_overrides = command is fit.fit
        settings = dict.fromkeys(("allow_extra_args", "ignore_unknown_options"), takes_overrides)
        app.command(cls=Command, rich_help_panel=panel, context_settings=settings)(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"spacy_oov {version('spacy_oov')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Vectors for the words that are outside a spaCy pipeline's table."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    warnings.formatwarning = lambda message, *_, **__: f"Warning: {message}\n"
    # Exiting by an exception removes temporary files and half-written outputs.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        app(prog_name="spacy-oov")
    except (OOVError, OSError) as error:
        sys.exit(f"Error: {error}")
