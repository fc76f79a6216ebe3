"""Grading past decisions."""
