"""A habit in words."""

from feltwise.base.language import N_, _
from feltwise.records.database.search import Spots
from feltwise.records.grades import Facing
from feltwise.rules.events import Move, Street
from feltwise.words.hand_parts import the_street
from feltwise.words.numbers import numeral

# Translators: {when} is `on the river` or `before the flop`.
_HABITS = {
    Move.FOLD: N_("You fold too often {when}"),
    Move.CHECK: N_("You check too often {when}"),
    Move.CALL: N_("You call too often {when}"),
    Move.BET: N_("You bet too often {when}"),
    Move.RAISE: N_("You raise too often {when}"),
}
_EVIDENCE = {
    Move.FOLD: N_("You folded {faults} of the {chances} times that sound play goes on."),
    Move.CHECK: N_("You checked {faults} of the {chances} times that sound play bets or raises."),
    Move.CALL: N_("{faults} of your {chances} calls were faults."),
    Move.BET: N_("{faults} of your {chances} bets were faults."),
    Move.RAISE: N_("{faults} of your {chances} raises were faults."),
}


def habit_title(spots: Spots, move: Move) -> str:
    """`You call too often on the river`."""
    assert spots.street is not None
    if spots.street is not Street.PREFLOP:
        return _(_HABITS[move]).format(
            when=_("on {street}").format(street=the_street(spots.street))
        )
    if move is Move.CALL and spots.facing in (Facing.NOTHING, Facing.LIMP):
        return _("You limp too often")
    return _(_HABITS[move]).format(when=_("before the flop"))


def habit_evidence(move: Move, faults: int, chances: int) -> str:
    return _(_EVIDENCE[move]).format(faults=numeral(faults), chances=numeral(chances))
