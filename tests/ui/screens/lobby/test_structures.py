import json

import pytest

from feltwise.control.saving.room import Room
from feltwise.game.structure import Level, built_in
from feltwise.records.structures import SavedStructures
from tests.support.picking import choose, enter
from tests.support.seat import click


def options_of(person, game="sit-and-go"):
    click(person.window.lobby.games.cards[game].options)
    return person.dialog


def editor_of(person, options):
    click(options.structure.edit)
    return person.dialog


def saved(person):
    return SavedStructures(person.window.context.profile)


def test_a_structure_is_written_played_and_kept_by_its_game_when_deleted(open_window, tmp_path):
    person = open_window(room=Room.open(tmp_path / "data"))
    editor = editor_of(person, options := options_of(person))
    at_first = editor.length.text()
    typed = {"name": " <b>Friday ", "stack": "7.5k", "minutes": "10 min", "prizes": "70%/30%"}
    for field, text in typed.items():
        enter(getattr(editor, field), text)
    choose(editor.antes, "From the big blind")
    for _ in range(2):
        click(editor.levels.rows[0].remove)
    enter(editor.levels.rows[0].blinds, "20/40")
    enter(editor.levels.rows[0].ante, "40")
    click(editor.levels.rows[0].add)
    assert at_first != editor.length.text() and editor.paid.text().endswith("2nd\u00a0270")
    assert [editor.levels.rows[at].starts.text() for at in (1, 7)] == ["0:10:00", "1:10:00"]
    person.click("Save")
    assert options.structure.menu.currentText() == "<b>Friday: up every 10:00"
    [friday] = saved(person).all
    assert friday.levels[:4] == ((40, 40), (40, 40), (50, 50), (100, 100))
    person.click("Save")

    click(person.window.lobby.games.cards["sit-and-go"].play)
    person.turn()
    setup = person.hand.setup
    assert (setup.stacks, setup.min_bet, setup.big_blind_ante) == ((7_500,) * 9, 40, 40)
    click(person.screen.header.back)
    editor_of(person, options := options_of(person))
    person.click("Delete this structure…")
    person.click("Delete")
    assert person.dialog is options and options.structure.menu.count() == 3
    person.click("Cancel")
    person.window.close()
    person.window.room.close()

    person = open_window(room=Room.open(tmp_path / "data"))
    game = person.window.room.saved.game
    assert (game.options.structure, game.prizes, saved(person).all) == (friday, (630, 270), [])
    assert options_of(person).options.structure == built_in("turbo", 9)


def test_what_is_wrong_is_named_and_nothing_is_saved(open_window):
    person = open_window()
    editor = editor_of(person, options_of(person))
    second = editor.levels.rows[1]
    for field, text, why in (
        (editor.name, " ", "Name: A structure is saved by name"),
        (editor.stack, "1.500", "Stack: '1.500' could mean two things"),
        (editor.minutes, "soon", "Minutes a level: Write minutes"),
        (editor.prizes, "20/30/50", "place 2 gets more than place 1"),
        (second.blinds, "10/25", "Level 2: The small blind is half the big"),
        (second.blinds, "4", "Level 2: the blinds may not fall"),
        (second.ante, "500", "Level 2: the ante may not be more"),
    ):
        was = field.text()
        enter(field, text)
        person.click("Save")
        assert person.dialog is editor and editor.focusWidget() is field
        assert why in editor.problem.text() and field.property("wrong")
        enter(field, was)
        assert not editor.problem.isVisible()
    assert saved(person).all == []
    enter(editor.prizes, "50/30/10")
    assert editor.caution.text().startswith("These add up to 90, not 100, so they are scaled")


def test_a_name_in_use_is_replaced_only_in_so_many_words(open_window):
    person = open_window()
    options = options_of(person)
    editor_of(person, options)
    person.click("Save")
    choose(options.structure.menu, "Hyper: up every 1:15")
    editor = editor_of(person, options)
    assert editor.name.text() == "My structure 2"
    enter(editor.name, "MY STRUCTURE 1")
    person.click("Replace")
    assert [(each.name, each.seconds) for each in saved(person).all] == [("MY STRUCTURE 1", 75)]


def test_a_damaged_structure_costs_no_other_and_is_told_of(open_window):
    person = open_window()
    options = options_of(person)
    for _ in range(2):
        choose(options.structure.menu, "Hyper: up every 1:15")
        editor_of(person, options)
        person.click("Save")
    person.click("Save")
    path = person.window.context.profile.progress("structures")
    form = json.loads(path.read_bytes())
    [*form["entries"].values()][1]["levels"][3] = [0, "x"]
    path.write_bytes(b"\xef\xbb\xbf" + json.dumps(form).encode())
    options = options_of(person)
    assert options.options.own_structure is None and "damaged" in options._trouble.text()
    assert [each.levels[0] for each in saved(person).all] == [Level(20)]


@pytest.mark.parametrize("game", ["Pot-Limit Omaha", "Short Deck", "Crazy Pineapple"])
def test_a_sit_and_go_in_another_game(open_window, game):
    person = open_window()
    choose(options_of(person)._menus["cards"], game)
    person.click("Save")
    card = person.window.lobby.games.cards["sit-and-go"]
    assert game in card.line.text()
    click(card.play)
    person.turn()
    assert person.hand.setup.variant.name == game
    following = "ante 10" if game == "Short Deck" else "10 / 20"
    assert person.screen.header.countdown.text().startswith(f"{following} in 3:")
