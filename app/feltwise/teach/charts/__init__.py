"""What every hand of a range does at one decision, and is worth."""
