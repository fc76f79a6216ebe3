"""The widgets that show a `Chart`."""
