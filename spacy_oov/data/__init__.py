"""Vector tables, splits, and readers of files."""
