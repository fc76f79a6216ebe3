"""Rulings as the person meets them at the table."""

from dataclasses import replace

import pytest

from feltwise.game.sitting import Sitting
from feltwise.game.table import Player
from feltwise.ui.felt.tags import tags
from tests.support.seat import gives_up, rigged
from tests.support.sittings import calling
from tests.ui.screens.game.test_games import standings


def at(sitting, table):
    game = replace(sitting.game, table=table)
    return Sitting.dealt(sitting.id, sitting.chance, game, sitting.deck)


def with_newcomer(game="holdem", seats=5):
    """Otto has just taken the chair after the big blind's."""
    sitting = rigged(game, stacks=[1_000] * seats)
    otto = Player("Otto", 1_000, "tight", waiting=True)
    return at(sitting, sitting.game.table.with_player(3, otto))


def test_a_new_player_is_shown_waiting_until_the_big_blind_comes(sit):
    person = sit(with_newcomer(), gives_up)
    person.turn()
    otto, felt = person.chair(3), person.table.felt.description()
    assert (otto.name, otto.cards, len(person.hand.stacks)) == ("Otto", (), 4)
    assert [tag.text for tag in tags(otto, person.hand, felt.amounts)] == ["Waits for big blind"]
    assert felt.chair(3) == "Otto, stack 1,000, waiting for the big blind"
    assert felt.stacks().endswith("Waiting for the big blind: Otto 1,000.")
    assert standings(person)[-1] == ["Otto", "1,000", "Waiting"]
    person.play_on(lambda: person.hand_number == 2 and person.chair(3).cards)
    assert "Otto posts the big blind, 10" in person.log
    assert not person.chair(3).waiting and "Waiting" not in str(standings(person))


def test_the_log_says_that_a_new_player_waits(sit):
    waiting = with_newcomer()
    person = sit(at(waiting, waiting.game.table.with_player(3, None)), gives_up)
    person.turn()
    first = replace(person.table.step, view=replace(person.table.step.view, hand=waiting.steps[0]))
    person.table.log.add_step(replace(first, table=waiting.game.table), person.table.amounts)
    assert "Otto sits down, and waits for the big blind" in person.log


@pytest.mark.parametrize("auto_muck", [False, True])
def test_in_a_tournament_a_beaten_all_in_is_turned_up_with_no_question(sit, auto_muck):
    stacks, holes = [20, *[1_500] * 5], "7c2d AsAh KsKh 8c3d 8d3c 7h2s"
    deal = rigged("sit-and-go", stacks=stacks, holes=holes, board="KdQc9h5s4h")
    person = sit(deal, calling, auto_muck=auto_muck)
    person.play("c")
    person.hand_end()
    assert (len(person.hand.shown), person.hand.mucked) == (6, ())
    assert any(line.startswith("You show") for line in person.log)


def test_the_pot_button_counts_a_dead_small_blind(sit):
    sitting = rigged("omaha", stacks=[9_000] * 4, stake=200)
    person = sit(at(sitting, sitting.game.table.with_player(2, None).for_next_hand()))
    person.turn()
    person.click("Pot")
    assert person.offers[-1] == "Raise to 700"
