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
from feltwise.game.options import Options
from feltwise.game.sizes import BEFORE_THE_FLOP, parse_sizes
from feltwise.game.table import DEFAULT_NAME
from feltwise.records.database.connection import DATABASE
from feltwise.teach.study.study import LARGEST_SIZE
from feltwise.teach.study.typed import sizes_of, sizes_text
from feltwise.teach.study.wording import suggested_name
from feltwise.ui.screens.lobby.house_rules import rules_in_play
from feltwise.ui.screens.settings.form import SettingsForm
from feltwise.ui.screens.settings.sizes_box import SizesBox
from feltwise.ui.shell.speaking import speak
from feltwise.ui.widgets.file_dialogs import choose_file
from feltwise.words.languages import language_for
from feltwise.words.structures import prizes_text
from feltwise.words.typed import plain_list
from tests.support import audit
from tests.support.languages import PSEUDO, every_window_in
from tests.support.picking import choose
from tests.support.seat import click, rigged
from tests.support.studies import nuts_or_air
from tests.support.tour import sights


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
            assert not re.search(r"\d, \d", field.text()), page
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


@pytest.mark.parametrize(
    ("sizes", "shown"),
    [((0.33, 0.75), "33; 75"), ((0.375, LARGEST_SIZE), "37,5; all-in"), ((0.375,), "37.5")],
)
def test_a_studys_sizes_do_not_look_like_one_decimal_and_are_read_back(sizes, shown):
    language.use(language_for("de", []))
    assert sizes_text(sizes) == shown
    assert sizes_of(plain_list(shown)) == sizes


def test_german_keeps_its_capitals_and_joins_with_its_own_words():
    language.use(language_for("de", []))
    assert rules_in_play(Options(big_blind_ante=True)) == ["Big-Blind-Ante"]
    assert prizes_text((374, 231)).replace("\u00a0", " ") == "1. Platz: 374 · 2. Platz: 231"
    assert " gegen " in suggested_name(nuts_or_air())


def test_the_heads_up_card_has_the_languages_name(open_window, monkeypatch):
    every_window_in("de", monkeypatch)
    card = open_window().window.lobby.games.cards["heads-up"]
    assert "Heads-up" in [each.text() for each in card.findChildren(QLabel)]


def test_one_with_no_name_sees_the_languages_word_and_keeps_none(open_window, monkeypatch):
    every_window_in("de", monkeypatch)
    person = open_window()
    person.visit(PageId.PROFILES)
    person.click("Name and face…")
    dialog = person.dialog
    assert dialog.name.text() == "Du"
    face = list(dialog.faces)[-1]
    click(dialog.faces[face])
    person.click("Save")
    now = person.window.context.settings.now
    assert (now.name, now.face) == (DEFAULT_NAME, face)


def test_the_menus_of_a_round_hold_long_words(open_window, monkeypatch, qtbot):
    every_window_in(PSEUDO, monkeypatch)
    options = open_window().visit(PageId.TRAIN).options
    qtbot.wait(20)
    for menu in (options.length, options.whole):
        assert menu.width() >= menu.sizeHint().width()


def test_a_big_fields_standings_fit_with_larger_text(open_window, tmp_path, monkeypatch):
    every_window_in("de", monkeypatch)
    look = {"text_size": "larger", "high_contrast": True, "size": (1200, 640)}
    _sight, window = next(sights("many_tables", open_window, tmp_path, **look))
    assert not list(audit.sideways(window))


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
