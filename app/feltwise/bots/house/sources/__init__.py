"""Where a bot's strategy for a decision comes from."""
