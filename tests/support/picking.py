"""Real clicks and keys for the card pickers and the fields beside them."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from feltwise.rules.cards import parse_cards
from feltwise.teach.stepping.library import EXAMPLES, LIBRARY
from tests.support.languages import says

LEFT = Qt.MouseButton.LeftButton


def pick(picker, cards):
    for card in parse_cards(cards):
        QTest.mouseClick(picker, LEFT, pos=picker.box_of(card).center().toPoint())


def click_slot(slots, slot):
    QTest.mouseClick(slots, LEFT, pos=slots.box_of(slot).center().toPoint())


def enter(field, text):
    QTest.mouseClick(field, LEFT)
    QTest.keyClick(field, "a", Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(field, Qt.Key.Key_Delete)
    QTest.keyClicks(field, text)


def open_example(person, key):
    """From the Teacher page, through its library."""
    example = EXAMPLES[key]
    topic = next(place for place, own in enumerate(LIBRARY.values()) if example in own)
    person.click("Library…")
    person.dialog.topics.setCurrentRow(topic)
    person.dialog.examples.setCurrentRow(list(LIBRARY.values())[topic].index(example))
    person.click("Open")
    person.window.activateWindow()
    person.until(lambda: person.window.top is not person.window.lobby)


def choose(menu, text):
    wanted = [says(menu.itemText(each), text) for each in range(menu.count())].index(True)
    while menu.currentIndex() != wanted:
        QTest.keyClick(menu, Qt.Key.Key_Down if menu.currentIndex() < wanted else Qt.Key.Key_Up)
