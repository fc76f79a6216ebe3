"""The cards on which any screen shows an explanation."""
