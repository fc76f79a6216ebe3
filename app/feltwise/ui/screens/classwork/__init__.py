"""The Class page: setting an assignment, doing one, and the report on it."""
