"""Every "why?" at the table, as values made from the engine's own events, errors and figures."""
