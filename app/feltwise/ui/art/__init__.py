"""Vector art, drawn once for each size and kept as pixmaps."""
