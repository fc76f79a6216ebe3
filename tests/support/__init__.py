"""Builders and generators that tests share."""
