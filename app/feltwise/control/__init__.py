"""The controller, which alone changes a game, and its worker thread. QtCore only."""
