"""Starting a language, and keeping its catalogues in step with the English."""
