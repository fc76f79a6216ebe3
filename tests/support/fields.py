"""Tournaments at several tables: played quickly, thinned to order, and counted."""

from dataclasses import replace
from random import Random

from feltwise.bots.protocol import Turn
from feltwise.bots.quick import QuickBot
from feltwise.game.elsewhere import DealOutcome
from feltwise.game.sitting import Sitting
from feltwise.rules.button import Button
from tests.support.hands import stacked_deck
from tests.support.sittings import begin


def quickly(view, style, luck):
    return QuickBot().act(Turn(view, luck))


def a_field(players=27, seed=1, **choices):
    return begin("sit-and-go", seed, field_size=players, **choices)


def shortest_busts(deal):
    """In place of a hand, and in a second: the shortest stack goes to the next shortest."""
    stacks = list(deal.setup.stacks)
    loser, winner, *_ = sorted(deal.setup.seats, key=stacks.__getitem__)
    stacks[winner], stacks[loser] = stacks[winner] + stacks[loser], 0
    return DealOutcome(tuple(stacks), 1.0)


def nobody_wins(deal):
    return DealOutcome(deal.setup.stacks, 30.0)


def thinned(sitting, left):
    """Dealt with so many `left`, and no time on the clock. The person has played no hand."""
    game = sitting.game
    while game.left > left:
        game = replace(game, hand_for_hand=False, next_deals=(0.0,) * game.options.tables)
        if game.on_the_bubble or not game.others:
            game = game.after_hand(_a_bot_busts(game.table))
        else:
            game = next(g for g in game.playing_elsewhere(1, shortest_busts) if g.left < game.left)
        game = game.for_next_hand(Random(0))
    game = replace(game, table=replace(game.table, hand_number=1), changes=())
    return dealt(sitting, game.played_elsewhere(0, nobody_wins))


def just_moved():
    """The person's first hand at the table to which they were moved, to balance the two."""
    sitting = a_field(18)
    table = replace(sitting.game.table, button=Button.placed(6, range(9)))  # they are due to post
    game = replace(sitting.game, table=table).played_elsewhere(2, shortest_busts)
    return _next_deal(sitting, game)


def just_reached_the_final(**choices):
    sitting = thinned(a_field(27, **choices), 10)
    return _next_deal(sitting, sitting.game.after_hand(_a_bot_busts(sitting.game.table)))


def about_to_lose(sitting):
    """The person has one chip and the worst hand, and their neighbour has the rest and aces."""
    table = sitting.game.table
    person, (chair, neighbour), *_ = table.players[0], *list(table.players.items())[1:]
    table = table.with_player(0, replace(person, stack=1))
    table = table.with_player(chair, replace(neighbour, stack=neighbour.stack + person.stack - 1))
    game = replace(sitting.game, table=table)
    others = iter(["8c3d", "8d3c", "8h3s", "8s3h", "JcTd", "JdTc", "Jh6s"])
    holes = ("7c2d" if c == 0 else "AsAd" if c == chair else next(others) for c in table.seating)
    deck = stacked_deck(game.options.setup(table), " ".join(holes), "KhQh9s4c5d")
    return dealt(sitting, game, tuple(deck))


def _next_deal(sitting, game):
    game = game.for_next_hand(Random(0))
    return dealt(sitting, replace(game, table=replace(game.table, hand_number=1)))


def dealt(sitting, game, deck=None):
    return Sitting.dealt(sitting.id, sitting.chance, game, deck or sitting.deck)


def _a_bot_busts(table):
    stacks = [player.stack for player in table.seated]
    loser, winner = [seat for seat, player in enumerate(table.seated) if player.style][:2]
    stacks[winner], stacks[loser] = stacks[winner] + stacks[loser], 0
    return tuple(stacks)


def everyone(game):
    """Their stacks, by name."""
    seated = [player for table in game.tables for player in table.seated]
    stacks = {player.name: player.stack for player in seated}
    assert len(stacks) == len(seated), "somebody sits twice"
    return stacks


def check_the_field(game):
    """Every chip and every player, at any moment."""
    options, stacks = game.options, everyone(game)
    assert sum(stacks.values()) == options.entrants * options.stack
    out = [finish.name for finish in game.finishes[game.over :]]
    assert len({*stacks, *out}) == len(stacks) + len(out) == options.entrants
    places = [finish.place for finish in game.finishes]
    above = 0 if game.over else game.left
    assert all(place == above + places.index(place) + 1 for place in places)
    assert sum(finish.prize for finish in game.finishes) == sum(game.prizes[above:])


def check_the_deal(game):
    check_the_field(game)
    sizes = [len(table.seated) for table in game.tables]
    assert max(sizes) - min(sizes) <= 1, sizes
    assert len(sizes) == -(-game.left // game.options.seats), "a table should have been broken"
    elsewhere = [player.stack for table in game.others for player in table.seated]
    assert sorted(game.elsewhere) == sorted(elsewhere)
