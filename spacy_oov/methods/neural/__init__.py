"""What the torch networks share."""
