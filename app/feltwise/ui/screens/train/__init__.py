"""Train: the pages of topics, and the table at which a round is played."""
