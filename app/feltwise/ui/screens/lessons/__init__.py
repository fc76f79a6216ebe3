"""The Learn page, and a lesson at the table."""
