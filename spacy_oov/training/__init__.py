"""Code that produces weights."""
