"""The opponents' figures at the table."""
