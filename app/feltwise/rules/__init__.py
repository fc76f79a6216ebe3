"""The rules of poker, each stated once. Standard library only."""
