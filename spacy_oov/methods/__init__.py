"""The methods, one to a folder, and what they share."""
