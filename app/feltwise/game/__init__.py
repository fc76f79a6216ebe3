"""Hand after hand: who sits where, the button, and buying in."""
