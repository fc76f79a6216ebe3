"""The ranks of hand, beside a table."""
