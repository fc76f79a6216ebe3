"""Help's list against the keys that the code names, both ways."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

from feltwise import ui
from feltwise.ui.shell.shortcuts import ARROWS, DIGITS, FULL_SCREEN, SECTIONS, section_of

UI = Path(ui.__file__).parent
QTS_OWN = {"Tab", "Shift+Tab", "Space", "Ctrl+A"}
GROUPS = {ARROWS: {"Left", "Right", "Up", "Down"}, DIGITS: set("0123456789")}
SAME = {"Return": "Enter", "Backtab": "Shift+Tab"}
BY_TITLE = {section.title: section for section in SECTIONS}


def keys_named_in(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(attr=name) if name.startswith("Key_"):
                yield QKeySequence(Qt.Key[name]).toString()
            case ast.Attribute(value=ast.Attribute(attr="StandardKey"), attr=name):
                yield QKeySequence(QKeySequence.StandardKey[name]).toString()
            case ast.Attribute(attr="isdecimal"):
                yield "1"
            case ast.Constant(value=str(text)) if re.fullmatch(r"(Ctrl|Alt)\+\S+", text):
                yield text
            case ast.Call(func=ast.Attribute(attr="_command"), args=[_, _, *keys]):
                yield from (key.value for key in keys if isinstance(key, ast.Constant))


def plain(key):
    return "+".join(SAME.get(part, part) for part in key.split("+"))


def meant_by(written):
    if span := re.fullmatch(r"(\d)–(\d)", written):
        return {str(digit) for digit in range(int(span[1]), int(span[2]) + 1)}
    return GROUPS.get(written, {written})


def listed(section):
    return [written for keys in section.keys for written in keys.split()]


@pytest.fixture(scope="module")
def in_the_code(qapp):
    found = defaultdict(set)
    for path in UI.rglob("*.py"):
        module = ".".join(path.relative_to(UI).with_suffix("").parts)
        if not module.startswith("shell.shortcuts"):
            keys = keys_named_in(path.read_text("utf-8"))
            found[section_of(module).title].update(map(plain, keys))
    return found


@pytest.mark.parametrize("title", BY_TITLE)
def test_every_key_that_a_screen_takes_is_listed(title, in_the_code):
    section = BY_TITLE[title]
    keys = {key for written in listed(section) for key in meant_by(written)}
    keys |= {key.rpartition("+")[-1] for key in keys}  # a modifier may be tested apart
    keys |= {"Enter"} if "Enter" in " ".join(section.keys.values()) else set()
    assert in_the_code[title] - keys - QTS_OWN == set()


@pytest.mark.parametrize("title", BY_TITLE)
def test_every_listed_key_is_taken(title, in_the_code):
    taken = in_the_code[title] | QTS_OWN | {FULL_SCREEN, "F1"}
    if title in ("Lessons", "Teacher"):
        taken |= in_the_code["At the table"]
    unknown = [
        written
        for written in listed(BY_TITLE[title])
        if not taken & (meant_by(written) | {written.rpartition("+")[-1]})
    ]
    assert unknown == []


def test_the_menus_have_the_listed_keys_and_none_twice(open_window):
    actions = open_window().window.menuBar().findChildren(QAction)
    every = [key.toString() for action in actions for key in action.shortcuts() if key.toString()]
    assert len(every) == len(set(every))
    first = {action.shortcut().toString() for action in actions} - {""}
    written = {*listed(BY_TITLE["Everywhere"]), *listed(BY_TITLE["Reading out"])}
    assert first == {key for key in written - QTS_OWN if re.match(r"Ctrl|F\d", key)}


@pytest.mark.parametrize("text_size", ["normal", "larger"])
def test_f1_opens_the_list_at_the_screen_and_it_fits_the_smallest_window(open_window, text_size):
    person = open_window(text_size=text_size)
    person.click("Drills")
    person.press(Qt.Key.Key_F1)
    dialog = person.dialog
    assert dialog.sections.currentItem().text() == "Drills"
    assert dialog.keys.item(0).text() == "1–9: Choose an answer, or pick a card"
    assert dialog.width() <= 1024 and dialog.height() <= 640
    person.qtbot.keyClick(dialog.sections, Qt.Key.Key_Home)
    assert dialog.keys.item(0).text() == "F: Fold, or muck"
