"""Small pieces that every screen is built from."""
