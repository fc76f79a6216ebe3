"""Looking a spot up: a line of play, and what every hand does along it. Begin at `study`."""
