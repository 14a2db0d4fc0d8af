"""Works out what a component's place in its pipeline means for it."""

from typing import Any, NamedTuple

from spacy.language import Language

from . import embed


class Placement(NamedTuple):
    #: What this was worked out for.
    components: list[tuple[str, Any]]
    disabled: set[str]
    settings: tuple[bool, bool]
    #: All the pipeline's layers that read the table or are fed corrections, and those that are fed.
    layers: list[embed.Layer]
    fed: list[embed.Layer]
    #: The components that read vectors, but come too early to be fed.
    too_early: list[str]
    #: Whether an earlier component sets sentence boundaries, and whether one merges tokens.
    after_sentences: bool
    after_merges: bool

    def is_current(self, nlp: Language, feed_models: bool, repair: bool) -> bool:
        # The public properties copy these, which a short text would notice.
        same = self.components == nlp._components and self.disabled == nlp._disabled
        return (
            same and self.settings == (feed_models, repair) and all(map(embed.is_wrapped, self.fed))
        )


def place(nlp: Language, component: Any, feed_models: bool, repair: bool) -> Placement:
    """Find the component in the pipeline, and wrap the layers that it is to feed."""
    at = next((i for i, (_, each) in enumerate(nlp.components) if each is component), None)
    if at is None:
        return Placement(
            list(nlp.components), set(nlp.disabled), (feed_models, repair), [], [], [], False, False
        )
    layers, fed, too_early = [], [], []
    for i, (name, other) in enumerate(nlp.components):
        for layer in embed.vector_layers(other):
            layers.append(layer)
            if embed.always_imputes(layer) or (feed_models and i > at):
                fed.append(embed.wrap(layer))
            elif feed_models:
                too_early.append(name)
        if feed_models and repair and i > at:
            spelled = list(map(embed.wrap, embed.spelling_layers(other)))
            layers, fed = layers + spelled, fed + spelled
    earlier = [
        nlp.get_pipe_meta(name) for name in nlp.component_names[:at] if name in nlp.pipe_names
    ]
    return Placement(
        list(nlp.components),
        set(nlp.disabled),
        (feed_models, repair),
        layers,
        fed,
        too_early,
        after_sentences=any("token.is_sent_start" in meta.assigns for meta in earlier),
        after_merges=any(meta.retokenizes for meta in earlier),
    )
