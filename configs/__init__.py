"""The configs. They are installed as spacy_oov.configs, where `spacy-oov fit` finds them."""
