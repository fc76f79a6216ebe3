"""The sheets to print, as a tab of Host."""
