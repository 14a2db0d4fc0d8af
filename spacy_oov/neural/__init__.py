"""Torch networks. Only training and evaluation import these."""
