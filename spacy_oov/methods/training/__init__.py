"""The trainer, and the stages and losses that several methods share."""
