"""The torch form of the n-gram model, and its stages."""
