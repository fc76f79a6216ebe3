"""How the people of a party stand, and how their game ended."""

from collections.abc import Iterator
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.game.party import Member
from feltwise.game.protocol import Game, Result
from feltwise.words.numbers import listed, numeral, ordinal, plural


class PartyPlace(NamedTuple):
    place: int
    member: Member
    result: Result

    @property
    def net(self) -> int:
        return self.result.paid_out - self.result.paid_in


def standings(game: Game) -> list[PartyPlace]:
    """The best first: by place in a tournament, and in a cash game by what each has won."""
    assert game.options.party is not None
    nets = [each.paid_out - each.paid_in for each in game.results]
    found = (
        PartyPlace(result.place or 1 + sum(other > net for other in nets), member, result)
        for member, result, net in zip(game.options.party.members, game.results, nets, strict=True)
    )
    return sorted(found, key=lambda each: each.place)


def accounts(game: Game) -> Iterator[str]:
    """Of a cash game."""
    for each in standings(game):
        text = _("{name} is up {net}.") if each.net > 0 else _("{name} is down {net}.")
        text = text if each.net else _("{name} is even.")
        yield text.format(name=each.member.name, net=numeral(abs(each.net)))


def purchases(was: Game, game: Game) -> Iterator[str]:
    names = game.options.party.names if game.options.party else ()
    for name, before, now in zip(names, was.results, game.results, strict=True):
        if chips := now.paid_in - before.paid_in:
            yield _("{name} buys {chips} in chips").format(name=name, chips=numeral(chips))


def knocked_out(was: Game, game: Game) -> str:
    """The people whom a hand has put out of a tournament."""
    names = [was.table.players[chair].name for chair in was.people if chair not in game.people]
    text = plural(
        "{names} is out of the tournament.",
        "{names} are out of the tournament.",
        len(names),
        names=listed(names),
    )
    return text if names else ""


def headline(game: Game) -> str:
    best, *others = everyone = standings(game)
    names = [each.member.name for each in everyone if each.place == best.place]
    if not game.options.tournament and best.net <= 0:
        return _("The bots come out ahead") if others[-1].net else _("Nobody is up or down")
    if len(names) > 1:
        text = _("{names} tie for {place}")
    elif not game.options.tournament:
        text = _("{name} comes out ahead!")
    elif best.place > 1:
        text = _("{name} did best, in {place} place")
    else:
        text = _("{name} wins!") if game.over else _("{name} ends with the most chips")
    return text.format(name=names[0], names=listed(names), place=ordinal(best.place))


def cost_of_ending(game: Game) -> str:
    if game.options.tournament:
        return _(
            "It ends for everyone. A hand that is not yet decided is called off, and those who "
            "are still in are placed by their chips."
        )
    return _(
        "It ends for everyone. A hand that is not yet decided is called off, and its bets go back."
    )
