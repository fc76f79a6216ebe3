"""The sheets to print, drawn as vectors."""
