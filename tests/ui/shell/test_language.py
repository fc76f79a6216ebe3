"""Choosing a language in the window."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QLabel

from feltwise.control.routes import PageId
from feltwise.control.saving.room import Room
from feltwise.control.settings import Settings
from feltwise.records.database.connection import DATABASE
from feltwise.ui.screens.settings.form import SettingsForm
from feltwise.ui.shell.speaking import speak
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
