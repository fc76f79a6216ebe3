"""The Statistics page, and the opponents' figures at the table."""
