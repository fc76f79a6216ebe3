"""Teacher's mode: setting up any situation, and playing it through for a class."""
