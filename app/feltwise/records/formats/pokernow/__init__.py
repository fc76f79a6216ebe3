"""PokerNow's logs of home games."""
