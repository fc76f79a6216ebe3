"""What a tournament of several tables adds to a hand: a move, hand for hand, or the final table."""

from feltwise.base.language import _
from feltwise.game.seating import Reason
from feltwise.game.tournament import Tournament
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.words.numbers import numeral
from feltwise.words.tournament import final_table_drawn, own_change, why_you_move

_LESSON = "many-tables"


def about_the_tables(game: Tournament) -> Explanation | None:
    """For the hand that has just been dealt."""
    return _change(game) if own_change(game) else _hand_for_hand(game) or _change(game)


def _change(game: Tournament) -> Explanation | None:
    if final_table_drawn(game):
        text = _(
            "One table now seats everyone, so the seats and the button were drawn afresh. "
            "Every stack that matters is in front of you, and the biggest prizes are still to come."
        )
        return Explanation(Subject.TABLES, _("The final table"), text, _LESSON)
    if not game.changes:
        return None
    own = own_change(game)
    why = _("A table is broken as soon as its players fit in the free seats at the others.")
    if (own or game.changes[0]).reason is Reason.BALANCE:
        why = _(
            "Tables are kept within one player of each other, as a short one pays the blinds more "
            "often. Whoever is next to post the big blind moves, to the seat that posts it soonest."
        )
    if own:
        text = f"{why_you_move(own)} {why}"
        return Explanation(Subject.TABLES, _("Why you moved"), text, _LESSON)
    return Explanation(Subject.TABLES, _("Why the players changed"), why, _LESSON)


def _hand_for_hand(game: Tournament) -> Explanation | None:
    if not game.hand_for_hand:
        return None
    text = _(
        "{left} players are left, and {paid} are paid. Every table plays one hand and then waits, "
        "so nobody can reach a prize by playing slowly. "
        "Players who go out at different tables in the same hand tie."
    ).format(left=numeral(game.left), paid=numeral(len(game.prizes)))
    return Explanation(Subject.TABLES, _("Hand for hand"), text, _LESSON)
