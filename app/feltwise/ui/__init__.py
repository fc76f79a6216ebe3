"""Qt models and views, one folder a screen."""
