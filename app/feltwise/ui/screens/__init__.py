"""One folder a screen. No screen imports another."""
