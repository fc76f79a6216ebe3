"""Opponents: a `SeatView` goes in, an action comes out."""
