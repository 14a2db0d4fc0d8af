"""What the methods are fitted on."""
