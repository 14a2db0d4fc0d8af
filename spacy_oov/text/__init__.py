"""Spelling: normal forms, noise and context windows."""
