"""What the grid of a player's starting hands has to say."""

from feltwise.base.language import _
from feltwise.odds.grid import HandClass
from feltwise.records.statistics.comparison import HabitStanding
from feltwise.records.statistics.starting_hands import StartingHands
from feltwise.words.habits import STANDINGS
from feltwise.words.numbers import listed, numeral, percent, plural, signed

_MOST_NAMED, _EXTREMES = 12, 3


def about(each: HandClass, hands: StartingHands) -> str:
    if not (holding := hands.holdings.get(each)):
        return _("{hand}: never dealt.").format(hand=each)
    told = [
        plural(
            "{hand}: dealt {count} time.", "{hand}: dealt {count} times.", holding.hands, hand=each
        )
    ]
    if holding.choices:
        played, raised = (percent(n / holding.choices) for n in (holding.entries, holding.raises))
        told.append(_("Played {played}, raised {raised}.").format(played=played, raised=raised))
    if compared := hands.compared(each):
        told.append(_("Sound play plays {share}.").format(share=percent(compared.sound)))
        told += [f"{_(STANDINGS[compared.standing])}."] * compared.flagged
    return "\n".join([*told, _("Net {count} BB.").format(count=signed(holding.big_blinds, 1))])


def findings(hands: StartingHands) -> list[str]:
    """A paragraph each."""
    if hands.partial:
        text = _(
            "This player's cards are known in only {known} of {all} hands. Those are mostly the "
            "ones that were shown down, so they are not compared with sound play."
        )
        told = [text.format(known=numeral(hands.known), all=numeral(hands.known + hands.unknown))]
    else:
        told = _flags(hands)
    won = {each: round(holding.big_blinds) for each, holding in hands.holdings.items()}
    for sentence, way in ((_("Won most: {hands}."), 1), (_("Lost most: {hands}."), -1)):
        ranked = sorted((each for each in won if won[each] * way > 0), key=lambda e: -abs(won[e]))
        named = [
            _("{hand} ({count} BB)").format(hand=each, count=signed(won[each]))
            for each in ranked[:_EXTREMES]
        ]
        told += [sentence.format(hands=listed(named))] * bool(named)
    if hands.variant.hole_cards > 2:
        told.append(_("A hand goes by its highest pair, or else by its two highest cards."))
    return told


def _flags(hands: StartingHands) -> list[str]:
    compared = {each: found for each in hands.holdings if (found := hands.compared(each))}
    if not compared:
        return [_("Sound play has no figures for these hands.")]
    furthest = sorted(compared, key=lambda e: -abs(compared[e].share - compared[e].sound))
    sentences = {
        HabitStanding.HIGH: _("▲ Played too often: {hands}."),
        HabitStanding.LOW: _("▼ Played too seldom: {hands}."),
    }
    told = []
    for way, sentence in sentences.items():
        names = [str(each) for each in furthest if compared[each].standing is way]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED:] = [plural("{count} more", "{count} more", len(names) - _MOST_NAMED)]
        told += [sentence.format(hands=listed(names))] * bool(names)
    return told or [
        _(
            "No hand is played further from sound play than chance could explain. It takes "
            "thousands of hands to tell, as each is dealt so seldom."
        )
    ]
