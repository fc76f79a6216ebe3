"""A tournament's news: who goes out, who changes tables and why, and the stages of a big field."""

from collections.abc import Iterator

from feltwise.base.language import _
from feltwise.game.protocol import Finish, Game
from feltwise.game.seating import Reason, TableChange
from feltwise.game.tournament import Tournament
from feltwise.words.numbers import listed, numeral, ordinal
from feltwise.words.voice import shown_name


def finished(finish: Finish, game: Game) -> str:
    you, other = _("You finish {place}"), _("{name} finishes {place}")
    if finish.prize:
        you, other = _("You finish {place}, for {prize}"), _("{name} finishes {place}, for {prize}")
    told = you if finish == game.finish else other
    return told.format(
        name=shown_name(finish.name), place=ordinal(finish.place), prize=numeral(finish.prize)
    )


def news_of(was: Game, game: Game) -> Iterator[str]:
    """What has happened in between. Of a big field, only those who go out here or with a prize."""
    here = {player.name for player in was.table.players.values()}
    for finish in reversed(game.finishes[: len(game.finishes) - len(was.finishes)]):
        if finish.name in here or finish.prize or was.on_the_bubble:
            yield finished(finish, game)
    if game.on_the_bubble and not was.on_the_bubble:
        yield the_bubble()
    if game.options.tables > 1 and was.left > len(game.prizes) >= game.left > 1:
        burst = _("The bubble has burst: everyone left wins at least {prize}.")
        yield burst.format(prize=numeral(game.prizes[game.left - 1]))


def news_of_the_deal(game: Tournament) -> Iterator[str]:
    yield from comings_and_goings(game)
    if game.hand_for_hand:
        yield _("Hand for hand: every table plays one hand, and waits for the rest.")


def the_bubble() -> str:
    return _("This is the bubble: the next player out is the last to win nothing.")


def table_name(game: Tournament) -> str:
    if game.at_the_final_table:
        return _("Final table")
    return _("Table {number}").format(number=game.table.number)


def own_change(game: Tournament) -> TableChange | None:
    """The person's, for this hand."""
    chair = game.table.person
    name = None if chair is None else game.table.players[chair].name
    return next((change for change in game.changes if change.name == name), None)


def final_table_drawn(game: Tournament) -> bool:
    """For this hand."""
    return any(change.reason is Reason.FINAL_TABLE for change in game.changes)


def why_you_move(change: TableChange) -> str:
    if change.reason is Reason.FINAL_TABLE:
        return _("You have reached the final table. The seats and the button are drawn afresh.")
    told = _("You move to table {to}. Table {was} is broken: the others can now seat everyone.")
    if change.reason is Reason.BALANCE:
        told = _(
            "You move to table {to}, which had {few} players to your table's {many}. "
            "You were next to post the big blind."
        )
    few, many = change.destination_had, change.origin_had
    return told.format(to=change.destination, was=change.origin, few=few, many=many)


def comings_and_goings(game: Tournament) -> Iterator[str]:
    """At the table on show, for this hand."""
    here = game.table.number
    if own := own_change(game):
        yield why_you_move(own)
    elif final_table_drawn(game):
        yield _("The final table. The seats and the button are drawn afresh.")
    else:
        arrivals: dict[tuple[int, Reason], list[str]] = {}
        for change in game.changes:
            if change.origin == here:
                leaves = _("{name} moves to table {number}, to balance the tables")
                yield leaves.format(name=change.name, number=change.destination)
            elif change.destination == here:
                arrivals.setdefault((change.origin, change.reason), []).append(change.name)
        for (number, reason), names in arrivals.items():
            comes = _("From table {number}, which is broken: {names}")
            if reason is Reason.BALANCE:
                comes = _("From table {number}, to balance the tables: {names}")
            yield comes.format(number=number, names=listed(names))


def next_pay_jump(game: Tournament) -> tuple[int, int] | None:
    """The lowest place that pays more than the next player out will get, and its prize."""
    prizes = game.prizes
    now = sum(prizes[game.left - 1 : game.left])
    higher = [(place, prize) for place, prize in enumerate(prizes, 1) if prize > now]
    return higher[-1] if higher else None
