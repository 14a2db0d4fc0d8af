"""The errors that this package raises. Each message gives the cause and a remedy."""

from importlib.util import find_spec


class OOVError(ValueError):
    """Base of every error that bad input or settings can cause."""


class TableError(OOVError):
    """The vector table is missing, unsuitable, or not the one expected."""


class StorageError(OOVError):
    """Saved data cannot be read, or an output cannot be written."""


class WriteError(StorageError, OSError):
    """The system refused to write an output, as when the disk is full."""


class DataError(OOVError):
    """An input file is missing or malformed."""


class ConfigError(OOVError):
    """A setting, an argument or the order of the pipeline is wrong."""


def require(extra: str, *modules: str) -> None:
    """Raise an error that names the extra to install, unless all modules exist."""
    missing = [module for module in modules if find_spec(module) is None]
    if missing:
        raise ConfigError(
            f"This needs {', '.join(missing)}, from the '{extra}' extra. In the "
            f"spacy_oov checkout, run: pip install '.[{extra}]'"
        )
