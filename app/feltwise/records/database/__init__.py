"""The SQLite file that holds the bankroll, the game in progress and every hand."""
