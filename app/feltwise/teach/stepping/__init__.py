"""Stepping through a hand, whether recorded or set up by a teacher."""
