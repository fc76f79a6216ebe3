"""Figures over the stored hands."""
