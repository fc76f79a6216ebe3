"""Choosing a language in the window."""

import re
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QLabel, QLineEdit

from feltwise.base import language
from feltwise.control.routes import PageId
from feltwise.control.saving.room import Room
from feltwise.control.settings import Settings
from feltwise.game.sizes import BEFORE_THE_FLOP, parse_sizes
from feltwise.records.database.connection import DATABASE
from feltwise.ui.screens.settings.form import SettingsForm
from feltwise.ui.screens.settings.sizes_box import SizesBox
from feltwise.ui.shell.speaking import speak
from feltwise.ui.widgets.file_dialogs import choose_file
from feltwise.words.languages import language_for
from tests.support.languages import PSEUDO, every_window_in
from tests.support.picking import choose
from tests.support.seat import rigged


@pytest.fixture(autouse=True)
def qt_in_english_again(qapp, monkeypatch):
    yield
    monkeypatch.undo()
    speak("en")


def test_the_window_and_qt_follow_the_choice_at_once_and_it_is_kept(small_german, open_window):
    person = open_window()
    window = person.window
    window.routes.page.emit(PageId.SETTINGS)

    def reads():
        labels = {each.text() for each in window.findChildren(QLabel) if each.isVisible()}
        cancel = QCoreApplication.translate("QPlatformTheme", "Cancel")
        return window.menuBar().actions()[0].text(), cancel, labels

    choose(window.lobby.findChild(SettingsForm).language, "Deutsch")
    person.until(lambda: "Sprache" in reads()[2])
    assert reads()[:2] == ("&Spiel", "Abbrechen")
    assert any("10.000" in each for each in reads()[2])
    assert QLocale().language() is QLocale.Language.German
    assert Settings(window.context.profile.settings).now.language == "de"

    menu = window.lobby.findChild(SettingsForm).language
    person.until(menu.hasFocus)
    choose(menu, "English")
    person.until(lambda: "Language" in reads()[2])
    assert reads()[:2] == ("&Game", "Cancel")


def test_every_form_begins_with_numbers_that_german_accepts(small_german, open_window):
    person = open_window(language="de")
    for page in PageId:
        shown = person.visit(page)
        QCoreApplication.processEvents()
        errors = [each for each in shown.findChildren(QLabel) if each.property("kind") == "error"]
        assert not [each.text() for each in errors if each.isVisible() and each.text()], page
        for field in shown.findChildren(QLineEdit):
            texts = f"{field.text()} {field.placeholderText()}"
            assert not field.property("wrong"), (page, texts)
            assert not re.search(r"\d,\d{3}|\d\.\d\d?(?!\d)", texts), page
    person.visit(PageId.TEACHER)
    person.click("Deal")
    person.until(lambda: hasattr(person.window.top, "classroom"))
    assert set(person.window.top.classroom.situation.setup.stacks) == {1_000}


@pytest.mark.parametrize(
    ("region", "shown", "example"),
    [("es_ES", "2,5x; 3x; bote", "2,5x"), ("es_MX", "2.5x, 3x, bote", "2.5x")],
)
def test_bet_sizes_have_the_regions_decimal_mark(qtbot, region, shown, example):
    language.use(language_for("es", [region]))
    qtbot.addWidget(sizes := SizesBox("", BEFORE_THE_FLOP, BEFORE_THE_FLOP, print))
    assert sizes.box.text() == sizes.box.placeholderText() == shown
    assert example in sizes.box.toolTip()
    assert parse_sizes(shown) == parse_sizes(BEFORE_THE_FLOP)


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("pt_BR", "Pote; meio pote; 3/4 do pote; metade do pote"),
        ("es", "bote; medio bote; 3/4 del bote; mitad del bote"),
        ("fr", "pot; demi-pot; 3/4 du pot; moitié du pot"),
        ("de", "Pot; halber Pot; 3/4 vom Pot; Hälfte"),
    ],
)
def test_sizes_typed_in_one_language_are_kept_for_any(qtbot, code, typed):
    language.use(language_for(code, []))
    kept = []
    qtbot.addWidget(sizes := SizesBox("", BEFORE_THE_FLOP, BEFORE_THE_FLOP, kept.append))
    sizes.box.textEdited.emit(typed)
    language.use(language.ENGLISH)
    assert parse_sizes(kept[-1]) == parse_sizes("pot, 1/2, 3/4, 1/2")


def test_a_file_dialog_has_the_captions_that_qt_lacks(open_window, monkeypatch):
    every_window_in("pt_BR", monkeypatch)
    person = open_window()
    choose_file(person.window, "", "", print)
    captions = [each.text() for each in person.dialog.findChildren(QLabel)]
    person.dialog.reject()
    assert captions == ["&Examinar:", "&Nome do arquivo:", "&Tipo:"]


def test_a_hand_is_stored_with_none_of_the_languages_words(sit, monkeypatch, tmp_path):
    every_window_in(PSEUDO, monkeypatch)
    sitting = rigged(stacks=(5000, 5000), button=0, holes="QhJh KsKd")
    person = sit(sitting, room=Room.open(tmp_path))
    person.turn()
    person.press("r")
    person.play_on(lambda: person.hand.over)
    person.window.room.close()
    with closing(sqlite3.connect(tmp_path / DATABASE)) as stored:
        dump = "\n".join(stored.iterdump())
    assert "Qh" in dump
    assert "ü" not in dump
    assert "u00fc" not in dump
