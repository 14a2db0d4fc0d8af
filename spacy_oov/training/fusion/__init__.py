"""Trains `fusion`: the weights that it ships with, and what `spacy-oov fit` adds."""
