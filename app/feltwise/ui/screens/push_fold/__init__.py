"""Push-or-fold charts, a tab of Study."""
