"""The stages of the reading-comprehension model, LOVE and HiCE."""
