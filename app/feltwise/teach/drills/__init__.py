"""Questions on the rules, dealt at random and graded by the engine."""
