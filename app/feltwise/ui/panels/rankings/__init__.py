"""The ranks of hand, on screen and on paper."""
