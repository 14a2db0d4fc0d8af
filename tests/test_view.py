from html.parser import HTMLParser

import pytest
import spacy
from conftest import cli

import spacy_oov

HOSTILE = '<script>alert(1)</script> the goverment "><img/src=x> & {tip} café\npeeple'


class Parsed(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def test_the_view_shows_confidence_neighbours_and_evidence(nlp):
    doc = nlp("the goverment fed the dog blorvik")
    text = Parsed(spacy_oov.render(doc)._repr_html_()).text
    assert f"goverment{doc[1]._.oov_confidence:.2f}government" in text
    assert "spelling" in text and "context" in text


def test_users_text_stays_text(nlp, base):
    page = cli("impute", base, HOSTILE, "--format", "html")
    assert page.startswith("<!DOCTYPE html>") and page.isascii()
    for parsed in map(Parsed, (page, spacy_oov.render([nlp(HOSTILE), nlp("")]))):
        assert not {"script", "img"} & set(parsed.tags)
        assert "img" in parsed.text and "café" in parsed.text


def test_a_doc_from_a_pipeline_without_the_component_is_refused():
    with pytest.raises(spacy_oov.OOVError, match="add_pipe"):
        spacy_oov.render(spacy.blank("en")("text"))
    with pytest.raises(spacy_oov.OOVError, match="takes a Doc"):
        spacy_oov.render("text")
