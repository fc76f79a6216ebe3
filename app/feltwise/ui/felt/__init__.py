"""The felt: chairs, cards and chips, how they move, and the same in words."""
