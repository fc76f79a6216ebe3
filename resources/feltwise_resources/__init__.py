"""Fonts, icons and the theme, read with `importlib.resources`."""
