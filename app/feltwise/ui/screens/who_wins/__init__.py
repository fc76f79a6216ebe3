"""Who wins? A showdown with real cards, entered by hand."""
