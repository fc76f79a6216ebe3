"""What the kinds of hand are called. No name in a family covers another's hands."""

from feltwise.base.language import N_, NC_, _
from feltwise.odds.kinds import Drawing, Kind, Made, Shape, Starting, Suits

# Translators: a kind of hand, as a short label. `Flush + straight` is a draw to both.
_NAMES: dict[Kind, str] = {
    Made.STRAIGHT_FLUSH: N_("Straight flush"),
    Made.QUADS: N_("Four of a kind"),
    Made.FULL_HOUSE: N_("Full house"),
    Made.NUT_FLUSH: N_("Nut flush"),
    Made.LOWER_FLUSH: N_("Lower flush"),
    Made.TOP_STRAIGHT: N_("Top straight"),
    Made.LOWER_STRAIGHT: N_("Lower straight"),
    Made.SET: NC_("three of a kind", "Set"),
    Made.TOP_SET: N_("Top set"),
    Made.LOWER_SET: N_("Lower set"),
    Made.TRIPS: N_("Trips"),
    Made.TWO_PAIR: N_("Two pair"),
    Made.TOP_TWO_PAIR: N_("Top two pair"),
    Made.LOWER_TWO_PAIR: N_("Lower two pair"),
    Made.OVERPAIR: N_("Overpair"),
    Made.TOP_PAIR: N_("Top pair"),
    Made.UNDER_TOP_CARD: N_("Middle pocket pair"),
    Made.SECOND_PAIR: N_("Second pair"),
    Made.LOW_POCKET_PAIR: N_("Low pocket pair"),
    Made.THIRD_PAIR: N_("Third pair"),
    Made.FOURTH_PAIR: N_("Fourth pair"),
    Made.BOTTOM_PAIR: N_("Bottom pair"),
    Made.ACE_HIGH: N_("Only an ace"),  # not "ace high": with the board it may be a pair
    Made.KING_HIGH: N_("Only a king"),
    Made.LOWER_HIGH: N_("Only a queen or less"),
    Made.BOARD: N_("The board's own hand"),
    Drawing.STRAIGHT_FLUSH: N_("Straight flush draw"),
    Drawing.NUT_FLUSH_AND_STRAIGHT: N_("Nut flush + straight"),
    Drawing.FLUSH_AND_STRAIGHT: N_("Lower flush + straight"),
    Drawing.NUT_FLUSH: N_("Bare nut flush draw"),
    Drawing.FLUSH: N_("Bare lower flush draw"),
    Drawing.WRAP: N_("Wrap"),
    Drawing.OPEN_ENDED: N_("Open-ended"),
    Drawing.DOUBLE_GUTSHOT: N_("Double gutshot"),
    Drawing.GUTSHOT: N_("Gutshot"),
    Drawing.OVERCARDS: N_("Two overcards"),
    Drawing.BACKDOOR_FLUSH: N_("Backdoor flush only"),
    Drawing.NONE: N_("No draw"),
    Starting.HIGH_PAIR: N_("Pairs, tens and up"),
    Starting.LOW_PAIR: N_("Lower pairs"),
    Starting.SUITED_ACE: N_("Suited aces"),
    Starting.OFFSUIT_ACE: N_("Offsuit aces"),
    Starting.SUITED_BROADWAY: N_("KQ to JT, suited"),
    Starting.OFFSUIT_BROADWAY: N_("KQ to JT, offsuit"),
    Starting.SUITED_CONNECTOR: N_("Low suited connectors"),
    Starting.OTHER_SUITED: N_("Other suited"),
    Starting.OTHER_OFFSUIT: N_("Other offsuit"),
    Shape.ACES: N_("Pair of aces"),
    Shape.KINGS: N_("Pair of kings"),
    Shape.DOUBLE_PAIRED: N_("Two lower pairs"),
    Shape.HIGH_PAIR: N_("One pair, QQ to TT"),
    Shape.LOW_PAIR: N_("One pair, 99 or less"),
    Shape.BROADWAY: N_("Broadway run"),
    Shape.RUNDOWN: N_("Lower rundown"),
    Shape.ACE_HIGH: N_("Gapped, with an ace"),
    Shape.RAGGED: N_("Gapped, no ace"),
    Shape.THREE_ALIKE: N_("Trips or quads"),
    Suits.DOUBLE_SUITED: N_("Double-suited"),
    Suits.TO_THE_ACE: N_("One suit, to the ace"),
    Suits.SINGLE_SUITED: N_("One suit, lower"),
    Suits.RAINBOW: N_("Rainbow"),
}
_FAMILIES = {
    Made: N_("Made hands"),
    Drawing: N_("Draws"),
    Starting: N_("Kinds of hand"),
    Shape: N_("Ranks"),
    Suits: N_("Suits"),
}


def kind_label(kind: Kind) -> str:
    return _(_NAMES[kind])


def family_label(kind: Kind) -> str:
    return _(_FAMILIES[type(kind)])
