"""The coach's judgement of a decision, in words: the odds, a hint, and a bot's own reasons."""
