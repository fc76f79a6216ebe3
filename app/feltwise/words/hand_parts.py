"""What streets, positions, forced bets and pots are called. A label stands alone."""

from feltwise.base.language import N_, NC_, _, capitalised, pgettext
from feltwise.rules.events import Forced, Street
from feltwise.rules.positions import Position
from feltwise.rules.pots import Pot

# Translators: a round of betting. `the deal` stands for the time before the flop.
_STREETS = {
    Street.PREFLOP: (N_("pre-flop"), N_("the deal")),
    Street.FLOP: (N_("flop"), N_("the flop")),
    Street.TURN: (NC_("street", "turn"), NC_("street", "the turn")),
    Street.RIVER: (N_("river"), N_("the river")),
}
_FORCED = {
    Forced.ANTE: N_("an ante"),
    Forced.BIG_BLIND_ANTE: N_("the big-blind ante"),
    Forced.DEAD_BLIND: N_("the dead blind"),
    Forced.SMALL_BLIND: N_("the small blind"),
    Forced.BIG_BLIND: N_("the big blind"),
    Forced.BUTTON_BLIND: N_("the button blind"),
    Forced.STRADDLE: N_("the straddle"),
    Forced.POST: N_("the returning blind"),
}
# By run: the board, the same in brief, and its half of a pot.
_RUNS = {
    1: (N_("First board"), N_("1st"), N_("the first half of {pot}")),
    2: (N_("Second board"), N_("2nd"), N_("the second half of {pot}")),
}
# Its label, its name, and as it follows `You are`.
# Translators: a seat: its tag, its name, and as it follows `You are`.
_POSITIONS = {
    Position.SMALL_BLIND: (NC_("seat", "SB"), N_("small blind"), N_("in the small blind")),
    Position.BIG_BLIND: (NC_("seat", "BB"), N_("big blind"), N_("in the big blind")),
    Position.UNDER_THE_GUN: (N_("UTG"), N_("under the gun"), N_("under the gun")),
    Position.UTG_1: (N_("UTG+1"), N_("under the gun plus 1"), N_("under the gun plus 1")),
    Position.UTG_2: (N_("UTG+2"), N_("under the gun plus 2"), N_("under the gun plus 2")),
    Position.UTG_3: (N_("UTG+3"), N_("under the gun plus 3"), N_("under the gun plus 3")),
    Position.UTG_4: (N_("UTG+4"), N_("under the gun plus 4"), N_("under the gun plus 4")),
    Position.UTG_5: (N_("UTG+5"), N_("under the gun plus 5"), N_("under the gun plus 5")),
    Position.LOJACK: (N_("LJ"), N_("lojack"), N_("in the lojack")),
    Position.HIJACK: (N_("HJ"), N_("hijack"), N_("in the hijack")),
    Position.CUT_OFF: (N_("CO"), N_("cut-off"), N_("in the cut-off")),
    Position.BUTTON: (N_("BTN"), N_("button"), N_("on the button")),
}


def street_label(street: Street) -> str:
    """`Flop`, to stand alone."""
    return capitalised(street_name(street))


def street_name(street: Street) -> str:
    return _(_STREETS[street][0])


def the_street(street: Street) -> str:
    return _(_STREETS[street][1])


def run_label(run: int, *, brief: bool = False) -> str:
    """`First board`, or `1st`."""
    return _(_RUNS[run][brief])


def the_forced_bet(kind: Forced) -> str:
    return _(_FORCED[kind])


def position_tag(position: Position) -> str:
    """`CO`, `BB`. Only for a line that can hold no amount in big blinds."""
    return _(_POSITIONS[position][0])


def position_label(position: Position, *, in_full: bool = False) -> str:
    """`CO`, but `Big blind`, as BB is also the unit. A tip and a voice have it `in_full`."""
    spelt_out = in_full or position is Position.BIG_BLIND
    return capitalised(position_name(position)) if spelt_out else position_tag(position)


def plate_position(position: Position, in_big_blinds: bool) -> str:
    """Beside a stack, where there is little room."""
    short = {
        Position.SMALL_BLIND: pgettext("seat", "Small"),
        Position.BIG_BLIND: pgettext("seat", "Big"),
    }
    return short[position] if in_big_blinds and position in short else position_tag(position)


def position_name(position: Position) -> str:
    """`cut-off`."""
    return _(_POSITIONS[position][1])


def in_position(position: Position) -> str:
    """`in the cut-off`, `on the button`."""
    return _(_POSITIONS[position][2])


def pot_label(pot: Pot, *, brief: bool = False) -> str:
    """`Main pot`, `Side pot 2`; or `Main`, `Side 2`."""
    if not pot.side_pots:
        return _("Pot")
    if not pot.number:
        return pgettext("pot", "Main") if brief else _("Main pot")
    if pot.side_pots == 1:
        return pgettext("pot", "Side") if brief else _("Side pot")
    return (_("Side {number}") if brief else _("Side pot {number}")).format(number=pot.number)


def the_pot(pot: Pot) -> str:
    """`the main pot`, but `side pot 2`."""
    if pot.run:
        return _(_RUNS[pot.run][2]).format(pot=the_pot(pot.half(0)))
    if not pot.number:
        return _("the main pot") if pot.side_pots else _("the pot")
    if pot.side_pots == 1:
        return _("the side pot")
    return _("side pot {number}").format(number=pot.number)
