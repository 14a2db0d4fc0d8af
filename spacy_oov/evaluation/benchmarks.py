"""Reads the public benchmarks from the assets folder."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from random import Random
from typing import NamedTuple

from ..errors import DataError, require
from ..io.conll import Tagged, read_conll
from ..io.corpus import Corpus
from ..io.files import bad_line, read_rows
from ..io.pairs import Pair, read_scored_pairs
from ..text.contexts import context_in
from ..types import Context

SIMILARITY = {
    "rareword": "rareword/rw-all.csv",
    "card660": "card660/dataset.tsv",
    "men": "men/MEN_dataset_natural_form_full",
    "simlex": "simlex999/SimLex-999.txt",
    "wordsim353": "wordsim353/combined.tab",
    "simverb": "simverb3500/SimVerb-3500.txt",
    "mturk": "mturk771/MTURK-771.csv",
    "zh240": "zh240/240.txt",
    "gur350": "gur350/wortpaare350.gold.pos.txt",
    "th-simlex": "th-simlex999/th-simlex-999.csv",
    "umnsrs-sim": "umnsrs/UMNSRS-sim.txt",
    "umnsrs-rel": "umnsrs/UMNSRS-rel.txt",
    "mayosrs": "mayosrs/MayoSRS.txt",
}
#: The sets whose score is not in the third column.
_COLUMNS = {"simlex": ("word1", "word2", "SimLex999"), "simverb": ("1", "2", "4")}
#: The encoding, then the files: one to split, or train and test, or all three.
CLASSIFICATION = {
    "trec": ("latin-1", "trec/TREC.train.all", "trec/TREC.test.all"),
    "sst5": ("utf-8-sig", *(f"sst5/stsa.fine.{part}" for part in ("train", "dev", "test"))),
    "sst2": ("utf-8-sig", *(f"sst2/stsa.binary.{part}" for part in ("train", "dev", "test"))),
    "mr": ("cp1252", "mr/rt-polarity.all"),
    "cr": ("utf-8-sig", "cr/custrev.all"),
}
ENTITIES = {
    "conll2003": ("train.txt", "valid.txt", "test.txt"),
    "bc2gm": ("train.tsv", "devel.tsv", "test.tsv"),
    "wnut17": ("wnut17train.conll", "emerging.dev.conll", "emerging.test.annotated"),
}
FOLDS = 10
TYPO_LEVELS = range(0, 100, 10)
CONLL_NOTICE = (
    "CoNLL-2003's text is licensed by Reuters, so it cannot be downloaded for you. Get it "
    "through https://www.clips.uantwerpen.be/conll2003/ner/ and save it, in IOB1 or IOB2, "
    "as train.txt, valid.txt and test.txt"
)
_BLANK = "___"
_HOLBROOK_TOKEN = re.compile(r"(<ERR targ=([^>]*)> *([^<]*?) *</ERR>)|([\w']+|\S)")


@dataclass
class Splits[Item]:
    train: list[Item]
    dev: list[Item]
    test: list[Item]

    def all(self) -> list[Item]:
        return self.train + self.dev + self.test


class Labelled(NamedTuple):
    words: list[str]
    label: int


class Respelled(NamedTuple):
    words: list[str]
    #: The right spelling of the words at some places.
    right: dict[int, str]


class Chimera(NamedTuple):
    #: The made-up word that people were shown, and the first real word behind it.
    nonce: str
    word: str
    contexts: list[Context]
    probes: list[str]
    ratings: list[float]


@dataclass(frozen=True)
class Assets:
    """The folder that `spacy project assets` fills."""

    root: Path

    def path(self, name: str) -> Path:
        path = self.root / name
        if path.exists():
            return path
        if name.startswith("conll2003"):
            raise DataError(f"{path} is missing. {CONLL_NOTICE} in {path.parent}.")
        raise DataError(f"{path} is missing. Run `spacy project assets`, or set --assets.")

    def pairs(self, name: str) -> list[Pair]:
        return read_scored_pairs(self.path(SIMILARITY[name]), _COLUMNS.get(name, ("1", "2", "3")))

    def misspellings(self) -> list[tuple[str, str]]:
        """Return (misspelling, correction) pairs."""
        pairs, right = [], ""
        for _, line in read_rows(self.path("misspellings-wikipedia/wikipedia.dat")):
            if line.startswith("$"):
                right = line[1:].strip()
            else:
                pairs.append((line.strip(), right))
        return pairs

    def holbrook(self) -> list[Respelled]:
        """Return schoolchildren's sentences, with the one-word errors that Mitton marked."""
        sentences = []
        for _, line in read_rows(self.path("holbrook/holbrook-tagged.dat")):
            words: list[str] = []
            right = {}
            for error, meant, written, word in _HOLBROOK_TOKEN.findall(line):
                if error and (meant + written).isalpha():
                    right[len(words)] = meant
                words += written.split() if error else [word]
            sentences.append(Respelled(words, right))
        return sentences

    def jfleg(self) -> list[Respelled]:
        """Return learners' sentences, with the words that three of four editors respelled alike."""
        names = ("src", "ref0", "ref1", "ref2", "ref3")
        versions = [read_rows(self.path(f"jfleg-dev/dev.{name}")) for name in names]
        sentences = []
        for rows in zip(*versions, strict=True):
            words, *edited = (line.split() for _, line in rows)
            votes = Counter(pair for other in edited for pair in _respellings(words, other))
            sentences.append(Respelled(words, dict(pair for pair in votes if votes[pair] >= 3)))
        return sentences

    def clean_text(self) -> list[str]:
        """Return the last of Wikipedia's featured articles, which the speller is not trained on."""
        return list(Corpus(Corpus(self.path("enwiki")).files()[-1]).texts())

    def sentences(self, name: str, fold: int = 0) -> Splits[Labelled]:
        """Return a classification set. Parts that it lacks are tenths of a fixed shuffle."""
        encoding, *files = CLASSIFICATION[name]
        parts = [_read_labelled(self.path(file), encoding, label_at=0) for file in files]
        if len(parts) == 3:
            return Splits(*parts)
        Random(0).shuffle(parts[0])
        tenths = [parts[0][(fold + i) % FOLDS :: FOLDS] for i in range(FOLDS)]
        test = parts[1] if len(parts) == 2 else tenths.pop(0)
        return Splits([item for tenth in tenths[1:] for item in tenth], tenths[0], test)

    def sst2_typos(self, level: int) -> list[Labelled]:
        return _read_labelled(self.path(f"sst2-typos/typo_test_{level}.txt"), "utf-8-sig", -1)

    def entities(self, name: str) -> Splits[Tagged]:
        return Splits(*(read_conll(self.path(f"{name}/{file}")) for file in ENTITIES[name]))

    def chimeras(self, sentences: int, release: str = "hice") -> list[Chimera]:
        """release (str): 'hice', or 'alacarte-test' or 'alacarte-train'."""
        trials: dict[str, tuple[str, str]] = {}
        # Each row of this table has a bare carriage return after its passage.
        rows = self.path("chimeras/hice/dataset.txt").read_bytes().decode("latin-1").split("\n")
        for row in (row.split("\t") for row in rows[1:] if row.strip()):
            trials.setdefault(row[0].split("_")[0], (row[1], row[8].split("_")[0]))
        name = f"chimeras/hice/data.l{sentences}.txt"
        if release != "hice":
            name = f"chimeras/alacarte/dataset.l{sentences}.fixed.{release.split('-')[1]}.txt"
        return [
            Chimera(
                trials[trial][0],
                trials[trial][1],
                [_blank_context(sentence) for sentence in text.split("@@")],
                probes.split(","),
                [float(rating) for rating in ratings.split(",")],
            )
            for trial, text, probes, ratings in _read_columns(self.path(name), 4)
        ]

    def nonces(self, part: str = "test") -> list[tuple[str, Context]]:
        """Return words, each with the context of its definition."""
        rows = _read_columns(self.path(f"nonces/n2v.definitional.dataset.{part}.txt"), 2)
        return [(word, _blank_context(definition)) for word, definition in rows]

    def mesh_synonyms(self) -> dict[str, list[str]]:
        """Return each heading of MeSH 2024 with its strict synonyms, less the permuted ones."""
        require("train", "pyreadr", "pandas")
        import pyreadr

        terms = pyreadr.read_r(self.path("mesh2024/data_mesh_thesaurus.rds"))[None]
        terms = terms[terms.IsPermutedTermYN == "N"]
        preferred = terms[terms.RecordPreferredTermYN == "Y"]
        found: dict[str, list[str]] = {name: [] for name in sorted(preferred.DescriptorName)}
        strict = terms[terms.ConceptUI.isin(preferred.ConceptUI)]
        for heading, term in zip(strict.DescriptorName, strict.TermName, strict=True):
            found[heading] += [term] * (term.lower() != heading.lower())
        return found

    def crw_pairs(self) -> list[Pair]:
        return read_scored_pairs(self.path("crw-dev/CRW-550.txt"))

    def crw_contexts(self, word: str, count: int) -> list[Context]:
        lines = [line for _, line in read_rows(self.path(f"crw-dev/context/{word}.txt"))]
        chosen = Random(word).sample(lines, min(count, len(lines)))
        return [context_in(line.split(), word) for line in chosen]

    def running_text(self) -> Iterator[list[str]]:
        """Yield sentences of film reviews, biomedical abstracts, tweets and Wikipedia.

        None is from a corpus that the workflows fit on.
        """
        yield from (item.words for item in self.sentences("mr").all())
        for name in ("bc2gm", "wnut17"):
            yield from (item.words for item in self.entities(name).all())
        for path in sorted(self.path("crw-dev/context").glob("*.txt")):
            lines = (line for _, line in read_rows(path))
            yield from ([word for word in line.split() if word != "unk"] for line in lines)

    def vocabulary(self) -> set[str]:
        """Return the words that the word-level benchmarks ask about."""
        pairs = [pair[:2] for name in SIMILARITY for pair in self.pairs(name)]
        words = {word for pair in pairs + self.misspellings() for word in pair}
        words.update(
            item.words[at]
            for item in self.holbrook() + self.jfleg()
            for at in item.right
            if len(item.words[at]) > 2
        )
        words.update(word for word, _ in self.nonces("train") + self.nonces("test"))
        return words | {word for item in self.chimeras(6) for word in (item.word, *item.probes)}


def nltk_path(name: str) -> Path:
    """Find one of NLTK's data sets, such as corpora/twitter_samples, or a file in it."""
    require("train", "nltk")
    import nltk

    try:
        return Path(nltk.data.find(name))
    except LookupError as error:
        package = (name.split("/") * 2)[1]
        raise DataError(f"{name} is missing. Run: python -m nltk.downloader {package}") from error


def real_misspellings() -> list[tuple[str, str]]:
    """Return those of codespell's misspellings that have one correction."""
    require("train", "codespell_lib")
    path = Path(str(resources.files("codespell_lib") / "data" / "dictionary.txt"))
    pairs = (line.strip().partition("->")[::2] for _, line in read_rows(path))
    return [(wrong, right) for wrong, right in pairs if (wrong + right).replace(" ", "").isalpha()]


def tweets() -> list[str]:
    """Return 20,000 tweets about the British election of 2015, and 10,000 with emoticons."""
    files = sorted(nltk_path("corpora/twitter_samples").glob("*.json"))
    return [text for file in files for text in Corpus(file).texts()]


def _respellings(words: list[str], edited: list[str]) -> Iterator[tuple[int, str]]:
    """Pair the place of each word that an editor changed with the most alike of the new ones."""
    from rapidfuzz.distance import OSA, Levenshtein

    changes = [change for change in Levenshtein.opcodes(words, edited) if change.tag != "equal"]
    for at in (i for change in changes for i in range(change.src_start, change.src_end)):
        nearby = (change for change in changes if change.src_start - 1 <= at <= change.src_end)
        new = (word.lower() for each in nearby for word in edited[each.dest_start : each.dest_end])
        ranked = sorted((OSA.distance(words[at], word), word) for word in new if word.isalpha())
        if ranked and 0 < ranked[0][0] <= 3:
            yield at, ranked[0][1]


def _read_labelled(path: Path, encoding: str, label_at: int) -> list[Labelled]:
    items = []
    for number, line in read_rows(path, encoding):
        words = [word for word in re.split(r"[ \t]", line) if word]
        label = words.pop(label_at)
        if not label.isdigit():
            raise bad_line(path, number, line, "a sentence with a whole number as its label")
        items.append(Labelled(words, int(label)))
    return items


def _read_columns(path: Path, count: int) -> list[list[str]]:
    rows = []
    for number, line in read_rows(path):
        if not line.startswith("#"):
            rows.append(line.strip().split("\t"))
            if len(rows[-1]) != count:
                raise bad_line(path, number, line, f"{count} columns, split by tabs")
    return rows


def _blank_context(sentence: str) -> Context:
    return context_in(sentence.replace(_BLANK, f" {_BLANK} ").split(), _BLANK)
