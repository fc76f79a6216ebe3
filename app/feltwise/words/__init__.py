"""Wording that every screen and command shares. No Qt."""
