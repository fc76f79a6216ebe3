"""The coach beside the table, and the cards on which any screen shows an explanation."""
