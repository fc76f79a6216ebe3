"""The blind clock, for a tournament with real cards."""
