"""The lobby: choosing a game, and the way to every other screen."""
