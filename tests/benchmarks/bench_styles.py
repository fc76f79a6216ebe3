"""How far each style bends each level, in percent."""

from feltwise.game.roster import LEVELS
from tests.support.styles import habits

if __name__ == "__main__":
    for level in LEVELS:
        names = habits(level)["solid"]
        print(f"{level:12}", *(f"{name:>11}" for name in names))
        for style, found in habits(level).items():
            print(f"{style:12}", *(f"{found[name]:11.1f}" for name in names))
