"""Lines of Study, written briefly."""

from feltwise.rules.cards import parse_cards
from feltwise.rules.variants import HOLDEM
from feltwise.teach.study import trees
from feltwise.teach.study.study import BLIND, Study
from feltwise.teach.study.typed import wager_of_size
from feltwise.teach.study.walk import moves_at

BUTTON_V_BIG_BLIND = "f f f r f c"
NINE_TO_THE_RIVER = "f f r f c f c f c Ks7d2c c c r c f c 9h c r f c 3s c r"


def along(study, line):
    """`f`, `c`, `r` for the least bet or raise on the menu, `=SIZE` for any other, and cards."""
    for word in line.split():
        hand, moves = study.hand, moves_at(study, study.at)
        if word == "c":
            step = hand.betting.judge(hand.check_or_call(hand.betting.to_act), None)
        elif word in ("f", "r"):
            step = moves[0] if word == "f" else next(m for m in moves if m.move.aggressive)
        else:
            step = wager_of_size(word[1:], hand) if word[0] == "=" else parse_cards(word)
        study = study.then(step)
    return study


def nine_seats(line=NINE_TO_THE_RIVER):
    return along(Study.at_a_table(stacks=(100 * BLIND,) * 9), line)


def nuts_or_air(board="Ks7d2c9h3s"):
    """The second player has a set or nothing, a third of the time a set; the first, a pair."""
    ranges = "QQ", "77, 65o:0.5"
    return Study.from_a_board(HOLDEM, parse_cards(board), 10 * BLIND, 10 * BLIND, ranges)


def no_room_for_flops(monkeypatch):
    """A whole flop would take gigabytes and minutes, so it stays an estimate."""
    monkeypatch.setattr(trees, "MOST_BYTES", 40_000_000)
    trees.fits.cache_clear()
