"""Hands in files."""
