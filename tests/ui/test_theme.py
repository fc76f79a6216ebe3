import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox

from feltwise.control.settings import Preferences, Settings
from feltwise.ui.panels.rankings.ladder import Ladder
from feltwise.ui.table.log_view import LogView
from feltwise.ui.theme import THEME, Look
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.layouts import frame, row
from tests.support.contrast import contrast
from tests.support.seat import rigged

USUAL, HIGH = Look(), Look(high_contrast=True)
GROUNDS = ("room", "panel", "card", "plate", "plate_deep")
SHADES = ("", "_hover", "_deep")
TONES = ("fold", "check", "call", "raise", "all_in", "primary", "danger")
BUTTONS = [*(f"{tone}{shade}" for tone in TONES for shade in SHADES), "selection"]
SUITS = ("spades", "hearts", "diamonds", "clubs")
READ_ON = {
    "text": (*GROUNDS, *BUTTONS, "raised", "raised_hover", "raise_large", "raise_largest"),
    "muted": (*GROUNDS, "raised"),  # a folded seat's name and stack among them
    "disabled": GROUNDS,
    "gold": (*GROUNDS, "raised"),
    "link": GROUNDS,
    "good": GROUNDS,
    "sound": GROUNDS,
    "bad": GROUNDS,
    "on_gold": ("gold",),
    **dict.fromkeys(SUITS, ("paper",)),
}


def under(veil, paint):
    *over, alpha = QColor(veil).getRgbF()
    below = QColor(paint).getRgbF()[:3]
    return QColor.fromRgbF(*(a * alpha + b * (1 - alpha) for a, b in zip(over, below, strict=True)))


@pytest.mark.parametrize(("look", "least"), [(USUAL, 4.5), (HIGH, 7)])
@pytest.mark.parametrize("ink", READ_ON)
def test_text_has_the_contrast_that_wcag_asks(ink, look, least):
    for ground in READ_ON[ink]:
        assert contrast(look.colours[ink], look.colours[ground]) >= least, ground


@pytest.mark.parametrize("edge", ["edge", "line", "line_strong", "track", "gold"])
def test_in_high_contrast_every_edge_stands_out(edge):
    for ground in GROUNDS:
        assert contrast(HIGH.colours[edge], HIGH.colours[ground]) >= 3, ground


@pytest.mark.parametrize("suit", SUITS)
def test_in_high_contrast_a_dimmed_card_can_still_be_read(suit):
    ink, paper = (under(HIGH.colours["card_dimmed"], HIGH.colours[x]) for x in (suit, "paper"))
    assert contrast(ink, paper) >= 4.5


def test_high_contrast_replaces_only_colours_that_exist():
    assert THEME["high_contrast"].keys() <= THEME["colour"].keys()


def test_both_are_chosen_in_settings_and_remembered(open_window, tmp_path):
    person = open_window(size=(1200, 640))
    person.click("Settings")
    page = person.window.lobby.page
    [size] = [x for x in page.findChildren(QComboBox) if x.accessibleName() == "Text size"]
    [box] = [x for x in page.findChildren(QCheckBox) if x.text() == "High contrast"]
    heights = [box.font().pixelSize()]
    for _ in range(2):
        QTest.keyClick(size, Qt.Key.Key_Down)
        heights.append(box.font().pixelSize())
    person.tick(box)
    assert heights == [13, 16, 18]
    assert person.window.grab().toImage().pixelColor(2, 300) == QColor(HIGH.colours["panel"])
    remembered = Settings(tmp_path / "settings.ini").now
    assert remembered == Preferences(text_size="larger", high_contrast=True)


@pytest.mark.parametrize("change", [{"high_contrast": True}, {"text_size": "larger"}])
def test_a_change_leaves_nothing_of_the_old_look_on_the_felt(sit, qtbot, change):
    def felt(person):
        person.table.felt.draw()
        return person.table.felt.grab().toImage()

    deal = rigged(stacks=[1_000] * 3)
    changed = sit(deal)
    changed.turn()
    before = felt(changed)
    changed.window.settings.change(remember=False, **change)
    fresh = sit(deal, **change)
    fresh.turn()
    changed.until(lambda: felt(changed) == felt(fresh) != before)


def test_every_card_on_screen_follows_the_deck_setting(sit):
    person = sit(rigged(stacks=[1_000] * 2, holes="AdKc 7h2s", board="Qd9c4d5c6d"))
    person.play("c")
    person.turn()
    person.press("k")
    person.table.tabs.setCurrentWidget(log := person.table.findChild(LogView))
    parts = [person.table.felt, log, person.table.findChild(Ladder)]

    def pictures(four_colours):
        person.window.settings.change(four_colours=four_colours)
        QApplication.processEvents()
        return [part.grab().toImage() for part in parts]

    four, two, four_again = map(pictures, (True, False, True))
    assert all(one != other for one, other in zip(four, two, strict=True))
    assert four_again == four


def test_a_layout_has_the_window_s_scale_whenever_it_is_made(open_window):
    window = open_window(size=(1024, 640)).window
    before = frame("", row(gap=10))
    before.setParent(window)
    window.resize(2560, 1600)
    after = row(gap=10)
    assert before.layout().spacing() == after.spacing() > 10


@pytest.mark.parametrize("kind", ["quiet", "link"])
def test_a_flat_button_that_is_off_has_far_less_ink(open_window, kind):
    window = open_window().window
    header = frame("header", row(flat := button("Previous", print, kind)))
    header.setParent(window)

    def ink(enabled):
        flat.setEnabled(enabled)
        return (contrast(header.grab().toImage(), THEME["colour"]["panel"]) - 1).sum()

    assert ink(False) < 0.6 * ink(True)
