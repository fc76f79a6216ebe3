"""Hand files: a folder for each format, and what they share."""
