import pytest

from spacy_oov.evaluation.benchmarks import Assets, real_misspellings


def test_benchmarks_have_their_published_sizes(assets):
    data = Assets(assets)
    pairs = {
        "rareword": 2034, "card660": 660, "men": 3000, "simlex": 999, "wordsim353": 353,
        "simverb": 3500, "mturk": 771, "zh240": 240, "gur350": 350, "th-simlex": 999,
        "umnsrs-sim": 566, "umnsrs-rel": 587, "mayosrs": 101,
    }  # fmt: skip
    assert {name: len(data.pairs(name)) for name in pairs} == pairs
    assert data.pairs("simlex")[0] == ("old", "new", 1.58)
    sentences = {"trec": 5952, "sst5": 11855, "sst2": 9613, "mr": 10662, "cr": 3775}
    assert {name: len(data.sentences(name).all()) for name in sentences} == sentences
    assert [len(data.sentences(name).test) for name in ("trec", "sst5", "sst2")] == [
        500,
        2210,
        1821,
    ]
    assert {len(data.sst2_typos(level)) for level in range(0, 100, 10)} == {1821}
    assert len(data.misspellings()) == 2455
    assert [len(data.chimeras(length)) for length in (2, 4, 6)] == [305, 316, 316]
    assert [len(data.chimeras(6, f"alacarte-{part}")) for part in ("train", "test")] == [220, 110]
    assert [len(data.nonces(part)) for part in ("train", "test")] == [700, 300]
    assert len(data.crw_pairs()) == 550
    assert len(data.jfleg()) == 754
    assert any(
        s.words[i] == "siter" and w == "sister" for s in data.holbrook() for i, w in s.right.items()
    )


def test_no_test_pair_is_among_those_that_the_speller_may_learn(assets):
    data = Assets(assets)
    tested = {s.words[i] for s in data.jfleg() + data.holbrook() for i in s.right}
    tested = {word for word in tested if len(word) > 2} | dict(data.misspellings()).keys()
    assert tested & dict(real_misspellings()).keys() and tested <= data.vocabulary()


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("conll2003", [(14041, 23499), (3250, 5942), (3453, 5648)]),
        ("bc2gm", [(12500, 15197), (2500, 3061), (5000, 6325)]),
        ("wnut17", [(3394, 1975), (1009, 836), (1287, 1079)]),
    ],
)
def test_entity_sets_have_their_published_sizes(assets, name, sizes):
    if not (assets / name).exists():
        pytest.skip("CoNLL-2003 is licensed, so users supply it")
    parts = vars(Assets(assets).entities(name)).values()
    found = [(len(p), sum(tag[0] in "BU" for item in p for tag in item.entities)) for p in parts]
    assert found == sizes
