"""Lessons: their files, and playing one through."""
