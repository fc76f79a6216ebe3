"""The replayer, and playing on from a recorded decision."""
