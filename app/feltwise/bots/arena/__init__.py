"""Duplicate matches between bots: the measure of their strength."""
