"""Feltwise: an offline poker room that also teaches the game."""

__version__ = "0.1.0"
