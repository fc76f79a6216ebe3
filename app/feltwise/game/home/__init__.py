"""A tournament with real cards: its clock, its chips, and a structure to suit the evening."""
