from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QLabel, QToolTip

from feltwise.cli.main import main
from feltwise.control.settings import FACES, Settings
from feltwise.game.roster import CAST, LEVELS, any_name
from feltwise.ui.art import avatars
from feltwise.ui.art.canvas import Density
from feltwise.ui.art.plates import PlateState, plate_art
from feltwise.words.bots import nickname, tell
from tests.support.seat import click
from tests.support.sittings import begin


def levels(person):
    return {player.level for player in person.table.step.table.seated if player.style}


def tip_at(person, chair):
    felt = person.table.felt
    felt.draw()
    point = (felt.stage.showing["plate", chair].at * felt.stage.scale).toPoint() - QPoint(50, 0)
    event = QHelpEvent(QEvent.Type.ToolTip, point, felt.viewport().mapToGlobal(point))
    QApplication.sendEvent(felt.viewport(), event)
    return QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText().replace("\xa0", " ")


def test_the_level_starts_gentle_and_is_remembered_for_every_game(open_window, tmp_path):
    person = open_window()
    games = person.window.lobby.games
    assert games.levels.buttons["novice"].isChecked()
    person.click("Expert")
    assert [name for name, b in games.levels.buttons.items() if b.isChecked()] == ["expert"]
    assert Settings(tmp_path / "settings.ini").options("sit-and-go").level == "expert"
    click(games.cards["omaha"].play)
    person.turn()
    assert levels(person) == {"expert"}


@pytest.mark.parametrize("level", ["", "level=wizard"])
def test_options_remembered_by_the_first_release_still_hold(open_window, tmp_path, level):
    text = f"[preferences]\nname=Ann\n{level}\n[holdem]\nseats=9\nopponents=loose\n"
    (tmp_path / "settings.ini").write_text(text)
    person = open_window()
    click(person.window.lobby.games.cards["holdem"].play)
    person.turn()
    assert [player.style for player in person.table.step.table.chairs] == [None] + ["loose"] * 8
    assert levels(person) == {"novice"}


@pytest.mark.parametrize(("words", "level"), [([], "regular"), (["--level", "Mixed"], "mixed")])
def test_play_takes_a_level(open_window, monkeypatch, words, level):
    person = open_window()
    monkeypatch.setattr(
        "feltwise.ui.shell.application.run", lambda launch: launch.open(person.window)
    )
    main(["play", *words])
    person.turn()
    assert levels(person) == (set(LEVELS) if level == "mixed" else {level})


@pytest.mark.parametrize(
    ("chosen", "level"), [*zip(LEVELS, LEVELS, strict=True), ("mixed", "novice")]
)
def test_the_whole_cast_fits_the_smallest_window(open_window, chosen, level):
    person = open_window()
    person.click(chosen.title())
    person.click("Meet the cast ›")
    words = {label.text() for label in person.dialog.findChildren(QLabel)}
    for each in CAST:
        assert {each.name, nickname(each.style, level), tell(each, level)} <= words
    assert person.dialog.width() <= 1024 and person.dialog.height() <= 600
    person.click("Done")
    assert person.dialog is None


def test_pointing_at_a_bot_introduces_it(sit):
    sitting = begin(seats=3, level="expert")
    table = sitting.game.table
    for chair, name in ((1, "Walter"), (2, "<i>Al")):
        table = table.with_player(chair, replace(table.chairs[chair], name=name, style="tight"))
    person = sit(replace(sitting, game=replace(sitting.game, table=table)))
    person.turn()
    assert tip_at(person, 1).splitlines()[:2] == [
        "Walter · a shade tight · expert",
        "Sound, but leans to a fold when it is close.",
    ]
    assert tip_at(person, 2).splitlines()[0] == "<i>Al · a shade tight · expert"
    QToolTip.hideText()


def test_every_bot_has_a_face_of_features_that_exist():
    names = [character.name for character in CAST]
    with pytest.raises(IndexError):  # once all are taken
        while True:
            names.append(any_name(names, Random()))
    assert sorted(names) == sorted(avatars._book()["faces"])
    assert tuple(avatars._book()["people"]) == FACES
    for face in (avatars._book()["faces"] | avatars._book()["people"]).values():
        assert set(face.split()[4:]) <= set(avatars._features())


def test_the_faces_can_be_told_apart_at_24_pixels(qapp):
    def pixels(name):
        image = avatars.face_art(name, 24, Density(1, 1)).toImage()
        assert image.pixelColor(0, 0).alpha() == 0
        middle = range(5, 19)  # the head, and not the ground behind it
        return [image.pixelColor(x, y).getRgb() for x in middle for y in middle]

    faces = {name: pixels(name) for name in avatars._book()["faces"]}
    for one, other in combinations((character.name for character in CAST), 2):
        pairs = zip(faces[one], faces[other], strict=True)
        unlike = sum(max(abs(a - b) for a, b in zip(*pair, strict=True)) > 40 for pair in pairs)
        assert unlike > 40, (one, other)


def test_a_plate_shows_the_face_and_the_level(qapp):
    looks = [("", None), ("Pip", None), *(("Pip", level) for level in LEVELS)]
    plates = [plate_art("Pip", "900", "BB", PlateState.IN, Density(1, 2), *look) for look in looks]
    assert all(a.toImage() != b.toImage() for a, b in combinations(plates, 2))
