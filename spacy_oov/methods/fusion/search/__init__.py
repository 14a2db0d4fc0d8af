"""Indexes a table, and finds the known words that resemble a word."""
