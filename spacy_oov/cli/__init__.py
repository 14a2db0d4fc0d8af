"""The `spacy-oov` command. Each subcommand wraps a function of the package."""

import io
import sys

import typer

from ..errors import OOVError
from . import fit, impute, measure, project, ship, speed

app = typer.Typer(
    help="Vectors for the words that are outside a spaCy pipeline's table.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    impute.impute,
    fit.fit,
    ship.extend,
    ship.card,
    measure.evaluate,
    measure.compare,
    speed.benchmark,
    speed.plot,
    project.assets,
    project.convert,
    project.sample,
    project.thai_stand_in,
    project.train_scorer,
    project.train_gate,
):
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="spacy-oov")
    except (OOVError, OSError) as error:
        sys.exit(f"Error: {error}")
