"""Hands as records: in files, in the database, and in figures."""
