"""Writing a structure, for a tournament here or for the blind clock."""
