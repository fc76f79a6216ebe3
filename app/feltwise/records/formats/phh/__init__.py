"""Poker Hand History files."""
