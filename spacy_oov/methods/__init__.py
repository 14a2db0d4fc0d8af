"""The methods, one to a folder, and what they share."""

__all__ = ["characters", "definitions", "fusion", "reading", "subword"]
