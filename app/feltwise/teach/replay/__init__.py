"""A recorded hand, made ready to step through and to play on from."""
