"""Questions without end, dealt at random and graded by the engine."""
