"""The History page, and taking hands in and out."""
