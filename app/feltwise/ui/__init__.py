"""Qt models and views, in layers: see docs/architecture.md."""
