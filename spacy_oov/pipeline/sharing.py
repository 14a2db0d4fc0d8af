"""Lets the processes of a machine share one copy of the table and the model."""

from pathlib import Path

from spacy.language import Language
from thinc.api import to_numpy

from .. import storage
from ..errors import ConfigError, StorageError
from ..types import State
from .listing import find_component


def share_memory(nlp: Language, folder: str | Path) -> None:
    """Map the pipeline's table and its oov_vectors model from copies in a folder.

    The copies are named by their content and never rewritten, so the pipeline's own
    files may be replaced or saved over while it runs.
    """
    oov = find_component(nlp)
    if oov is None:
        raise ConfigError("The pipeline has no oov_vectors component. Add it first.")
    vectors, model = nlp.vocab.vectors, oov.to_state()
    vectors.data = _mapped(State({"rows": to_numpy(vectors.data)}, {}), Path(folder)).arrays["rows"]
    oov.from_state(_mapped(model, Path(folder)))


def _mapped(state: State, folder: Path) -> State:
    path = folder / storage.digest_state(state)
    if not path.exists():
        try:
            storage.to_disk(state, path, overwrite=False)
        except StorageError:
            if not path.exists():  # or else another process was quicker
                raise
    return storage.from_disk(path, mapped=True)
