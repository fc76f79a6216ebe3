"""Study: any line of play, with what every hand does along it."""
