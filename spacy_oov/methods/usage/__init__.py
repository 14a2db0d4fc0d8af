"""Places new words by all their occurrences in a corpus, for `extend`."""
