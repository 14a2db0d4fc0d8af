"""Makes a lexicon of the Medical Subject Headings."""

import re
from collections.abc import Mapping, Sequence
from typing import IO
from xml.etree.ElementTree import iterparse

from .lexicon import Lexicon

TREE_NUMBER = re.compile(r"[A-Z]\d\d(\.\d\d\d)*", re.I)


def from_trees(names: Mapping[str, Sequence[str]], trees: Mapping[str, Sequence[str]]) -> Lexicon:
    """Link each concept to its parents, whose tree numbers are its own less the last part."""
    owners = {tree: concept for concept, each in trees.items() for tree in each}
    links = [(concept, owners.get(tree.rpartition(".")[0], "")) for tree, concept in owners.items()]
    # Headings are often inverted, as in "Anemia, Aplastic".
    turned = {
        concept: [" ".join(reversed(re.split(r",\s", name))) for name in each]
        for concept, each in names.items()
    }
    return Lexicon.from_concepts(turned, links)


def read_descriptors(file: IO[bytes]) -> Lexicon:
    """Read NLM's descYYYY.xml: each heading with its preferred concept's entry terms."""
    names, trees = {}, {}
    terms = "ConceptList/Concept[@PreferredConceptYN='Y']/TermList/Term[@IsPermutedTermYN='N']"
    for _, record in iterparse(file):
        if record.tag == "DescriptorRecord" and (name := record.findtext("DescriptorName/String")):
            synonyms = (term.findtext("String", "") for term in record.iterfind(terms))
            names[name] = list(dict.fromkeys([name, *synonyms]))
            trees[name] = [tree.text or "" for tree in record.iterfind("TreeNumberList/TreeNumber")]
            record.clear()
    return from_trees(names, trees)
