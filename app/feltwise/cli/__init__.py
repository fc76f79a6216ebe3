"""The `feltwise` command. Qt is imported only to open a window."""
