"""The room's own bots."""
