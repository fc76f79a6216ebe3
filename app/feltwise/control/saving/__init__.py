"""Saving as play goes on."""
