"""Reads the config that says how a method is fitted."""

from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from thinc.api import Config, ConfigValidationError

from ...errors import ConfigError
from ...io.files import hold_lines
from ...types import State
from ..registry import CONFIGS, Method, get_method, method_names


class Recipe(NamedTuple):
    method: Method
    config: Config
    #: The base pipeline's own model, if it is of this method and has settings to keep.
    earlier: State | None = None

    @classmethod
    def from_text(
        cls, text: str, origin: str, overrides: Mapping[str, Any] | None = None
    ) -> "Recipe":
        """overrides (dict): Values by their dotted names, such as 'model.similar'."""
        config = _with_base(text, origin)
        for name, value in (overrides or {}).items():
            *blocks, key = name.split(".")
            block = config
            for part in blocks:
                if not isinstance(block := block.get(part), dict):  # type: ignore[assignment]
                    raise ConfigError(f"--{name} names a block that {origin} does not have.")
            block[key] = value
        fit, stages = config.get("fit", {}), config.get("stages", {})
        if (
            set(config) != {"fit", "model", "stages"}
            or set(fit) != {"method", "seed"}
            or not (isinstance(fit["seed"], int) and fit["seed"] >= 0)
            or not all(isinstance(block, dict) for block in stages.values())
        ):
            raise ConfigError(
                f"{origin} must have a [fit] block with method and a seed of 0 or more, a [model] "
                "block and blocks under [stages], and nothing else. Start from configs/kesub.cfg."
            )
        config["stages"] = {name: b for name, b in stages.items() if b.pop("enabled", True)}
        return cls(get_method(fit["method"]), Config(config))


def _with_base(text: str, origin: str) -> dict[str, Any]:
    """A config that names one of the package's as its base holds only what differs."""
    try:
        config: dict[str, Any] = deepcopy(dict(Config().from_str(text)))
    except (ConfigValidationError, ValueError) as error:
        raise ConfigError(f"{origin} is not a valid config: {error}") from error
    base = config.get("fit", {}).pop("base", None)
    if base is None:
        return config
    if base not in recipe_names():
        raise ConfigError(f"{origin} has the base {base!r}. Choose from: {recipe_names()}.")
    return _merge(_with_base(_read(CONFIGS / f"{base}.cfg"), base), config)


def _merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Unlike Config.merge, keep the base's order, which is that of the stages."""
    nested = (key for key in changes if all(isinstance(d.get(key), dict) for d in (base, changes)))
    return base | changes | {key: _merge(base[key], changes[key]) for key in nested}


def _read(path: Path) -> str:
    return "\n".join(line for _, line in hold_lines(path))


def recipe_names() -> list[str]:
    """List the configs in the package: each method's default, and variants such as kesub-paper."""
    prefixes = tuple(method_names())
    return sorted(file.stem for file in CONFIGS.glob("*.cfg") if file.stem.startswith(prefixes))


def load_recipe(name: str | Path, overrides: Mapping[str, Any] | None = None) -> Recipe:
    """Read a file, a config of the package by its name, or a method's default config."""
    if isinstance(name, Path):
        return Recipe.from_text(_read(name), str(name), overrides)
    if name in recipe_names():
        return Recipe.from_text(_read(CONFIGS / f"{name}.cfg"), name, overrides)
    method = get_method(name)
    if method.config is None:
        raise ConfigError(f"The method '{name}' has no config of its own. Name one with --config.")
    overrides = {"fit.method": method.registered, **(overrides or {})}
    return Recipe.from_text(_read(method.config), name, overrides)
