"""The trainer: decisions dealt from the strategy, graded by the coach, and brought back."""
