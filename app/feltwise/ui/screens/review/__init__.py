"""The review of past decisions."""
