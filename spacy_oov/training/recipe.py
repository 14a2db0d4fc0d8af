"""Reads the config that says how a method is fitted."""

from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from thinc.api import Config, ConfigValidationError

from ..data.text import hold_lines
from ..errors import ConfigError
from ..imputers.methods import Method, get_method, method_names

_BUNDLED = files("spacy_oov.configs")
#: In an evaluation, the name "fusion" is the method as it comes, with no fitting.
FITTED_FUSION = "fusion-fitted"


class Recipe(NamedTuple):
    method: Method
    config: Config

    @classmethod
    def from_text(cls, text: str, origin: str) -> "Recipe":
        try:
            config = Config().from_str(text)
        except (ConfigValidationError, ValueError) as error:
            raise ConfigError(f"{origin} is not a valid config: {error}") from error
        fit = config.get("fit", {})
        if set(config) != {"fit", "model", "stages"} or set(fit) != {"method", "seed"}:
            raise ConfigError(
                f"{origin} must have a [fit] block with method and seed, a [model] block and "
                "[stages], and nothing else. Start from configs/kesub.cfg."
            )
        return cls(get_method(fit["method"]), config)

    def with_seed(self, seed: int | None) -> "Recipe":
        change: dict[str, Any] = {} if seed is None else {"fit": {"seed": seed}}
        return self._replace(config=self.config.merge(change))


def recipe_names() -> list[str]:
    """List the configs in the package: each method's default, and variants such as kesub-paper."""
    stems = (file.name.removesuffix(".cfg") for file in _BUNDLED.iterdir())
    prefixes = tuple(method_names())
    return sorted(stem for stem in stems if stem.startswith(prefixes))


def load_recipe(name: str | Path) -> Recipe:
    """Read a config that is in the package, by its name, or else a file."""
    if name in recipe_names():
        return Recipe.from_text((_BUNDLED / f"{name}.cfg").read_text("utf-8"), str(name))
    return Recipe.from_text("\n".join(line for _, line in hold_lines(Path(name))), str(name))
