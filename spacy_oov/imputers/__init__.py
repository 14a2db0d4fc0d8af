"""Methods that make vectors, with no need for torch."""
