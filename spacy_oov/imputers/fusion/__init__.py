"""The default method: a learned blend of the known words that resemble a word."""
