"""What verdicts and kinds of spot are called. A label stands alone."""

from feltwise.base.language import N_, NC_, _
from feltwise.records.grades import Facing, PotType, SpotKind, Verdict
from feltwise.rules.events import Street
from feltwise.words.hand_parts import position_label, street_label

_VERDICTS = {
    Verdict.BEST: NC_("grade of a move", "Best"),
    Verdict.GOOD: NC_("grade of a move", "Good"),
    Verdict.INACCURACY: N_("Inaccuracy"),
    Verdict.MISTAKE: N_("Mistake"),
    Verdict.BLUNDER: N_("Blunder"),
}
_POT_TYPES = {
    PotType.UNOPENED: N_("Unopened pot"),
    PotType.LIMPED: N_("Limped pot"),
    PotType.RAISED: N_("Raised pot"),
    PotType.THREE_BET: N_("3-bet pot"),
    PotType.FOUR_BET: N_("4-bet pot"),
}
_FACING = {
    Facing.NOTHING: N_("First to act"),
    Facing.LIMP: N_("Facing a limp"),
    Facing.CHECK: N_("Checked to"),
    Facing.BET: N_("Facing a bet"),
    Facing.RAISE: N_("Facing a raise"),
    Facing.THREE_BET: N_("Facing a 3-bet"),
    Facing.FOUR_BET: N_("Facing a 4-bet"),
    Facing.ALL_IN: N_("Facing an all-in"),
}


def verdict_label(verdict: Verdict) -> str:
    return _(_VERDICTS[verdict])


def pot_type_label(pot_type: PotType) -> str:
    return _(_POT_TYPES[pot_type])


def facing_label(facing: Facing, street: Street | None) -> str:
    first_in = street is Street.PREFLOP and facing is Facing.NOTHING
    return _("First in") if first_in else _(_FACING[facing])


def spot_label(kind: SpotKind, *, in_full: bool = False) -> str:
    """`Turn · CO · 3-bet pot · Facing a bet`. Before the flop, what is faced tells the pot."""
    parts = [street_label(kind.street), position_label(kind.position, in_full=in_full)]
    if kind.street is not Street.PREFLOP or kind.facing is Facing.NOTHING:
        parts.append(pot_type_label(kind.pot_type))
    if kind.pot_type is not PotType.UNOPENED or kind.street is not Street.PREFLOP:
        parts.append(facing_label(kind.facing, kind.street))
    return " · ".join(parts)
