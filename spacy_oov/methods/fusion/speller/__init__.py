"""Decides whether a word is a misspelling, and of which word."""
