from decimal import Decimal

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from feltwise.ui.screens.settings.sizes_box import SizesBox
from feltwise.words.amounts import Amounts
from tests.support import audit
from tests.support.seat import click, gives_up, rigged
from tests.support.sittings import calling, shoving
from tests.support.tour import settled

THREE = [1_000] * 3  # with the button on the person, who is then first to act


@pytest.fixture
def first_to_act(sit):
    person = sit(rigged(stacks=THREE))
    person.turn()
    return person


def presets(person):
    return {p.text(): p for p in person.bar.sizer.presets if p.isVisible()}


def test_the_buttons_say_what_they_cost(first_to_act):
    assert first_to_act.offers == ["Fold", "Call 10", "Raise to 25"]
    assert "between 20 and 1,000" in first_to_act.bar.status.text()


def test_presets_before_and_after_the_flop(first_to_act):
    person = first_to_act

    def sizes():
        return {name: click(p) or person.bar.sizer.to for name, p in presets(person).items()}

    assert sizes() == {"Min": 20, "2.5×": 25, "3×": 30, "Pot": 35, "All-in": 1_000}
    person.click("Pot")
    person.click("Raise to 35")
    person.turn()
    assert person.offers == ["Fold", "Check", "Bet 52"]
    assert sizes() == {"Min": 10, "⅓": 35, "½": 52, "¾": 79, "Pot": 105, "All-in": 965}


def test_presets_are_edited_in_settings_and_chosen_by_their_keys(first_to_act):
    person, sizer = first_to_act, first_to_act.bar.sizer
    person.click("Settings")
    before, after = person.dialog.findChildren(SizesBox)
    for field, typed in ((before, "4bb; 2,2 x"), (after, "33% 1.5x"), (after, "33%, lots")):
        field.box.activateWindow()
        field.box.setFocus()
        person.until(field.box.hasFocus)
        field.box.selectAll()
        QTest.keyClicks(field.box, typed)
        QTest.keyClick(field.box, Qt.Key.Key_Tab)
    assert "“lots” is not a size" in after.fault.text()
    person.click("Done")
    assert list(presets(person)) == ["Min", "4 BB", "2.2×", "All-in"]
    person.type("50%")
    assert sizer.to == 22
    for key, to in (("1", 20), ("3", 22), ("6", 22), ("4", 1_000), ("2", 40)):
        QTest.keyClick(sizer.box, key, Qt.KeyboardModifier.AltModifier)
        assert (sizer.to, sizer.box.text()) == (to, f"{to:,}")
    person.play("r")
    person.turn()
    assert list(presets(person)) == ["Min", "33%", "1.5×", "All-in"]


def test_a_preset_under_the_minimum_is_disabled_and_says_why(sit):
    person = sit(rigged(stacks=[1_000] * 2))
    person.play("c")
    person.turn()
    third = presets(person)["⅓"]
    assert not third.isEnabled()
    assert "The least you may bet is 10" in third.toolTip()


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("15", "The least you may raise to is 20: the bet of 10, plus 10."),
        ("5000", "The most you can put in is 1,000"),
        ("25.5", "whole chips"),
        ("1fcan", "not an amount"),
    ],
)
def test_an_illegal_amount_is_explained_and_left_as_typed(first_to_act, typed, why):
    person = first_to_act
    person.type(typed)
    person.press(Qt.Key.Key_Return)
    person.press("r")
    assert why in person.bar.status.text()
    assert person.bar.sizer.box.text() == typed
    assert person.offers == ["Fold", "Call 10"]


def test_a_typed_amount_is_bet_with_enter_and_the_keys_come_back(sit):
    person = sit(rigged(stacks=[5_000] * 3))
    person.turn()
    person.type("1,500")
    person.press(Qt.Key.Key_Return)
    person.play("c")
    person.turn()
    assert {"You raise to 1,500", "You check"} <= set(person.log)


def test_arrows_the_wheel_and_a_size_the_bet(first_to_act):
    person, sizer = first_to_act, first_to_act.bar.sizer
    person.press(Qt.Key.Key_Up)
    person.press(Qt.Key.Key_Right)
    person.press(Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    assert sizer.to == 44
    for _ in range(2):
        half_notch = QWheelEvent(
            QPointF(9, 9), QPointF(9, 9), QPoint(), QPoint(0, 60),
            Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier,
            Qt.ScrollPhase.NoScrollPhase, False,
        )  # fmt: skip
        QApplication.sendEvent(person.table, half_notch)
    assert sizer.to == 54
    person.press("a")
    assert person.offers[-1] == "All-in 1,000"
    assert person.table.turn.prompt  # A sets the amount, and bets nothing


def test_half_the_slider_covers_the_lowest_seventh_of_the_stack(first_to_act):
    sizer = first_to_act.bar.sizer
    click(sizer.slider)
    assert 120 <= sizer.to <= 160


def test_with_larger_text_the_slider_is_long_enough_to_aim_with_or_left_out(sit):
    wide = "12.5bb, 125%, 175%, 2.25x"
    person = sit(rigged(stacks=THREE), text_size="larger", sizes_before=wide)
    person.turn()
    settled()
    slider = person.bar.sizer.slider
    assert len(presets(person)) == 6 and slider.isHidden()
    assert not list(audit.clipped(person.window))
    person.play("c")
    person.turn()
    settled()
    assert len(presets(person)) == 6 and slider.isVisible() and slider.width() >= 100
    assert presets(person)["All-in"].geometry().right() < slider.x()
    assert slider.geometry().right() < person.bar.sizer.box.x()
    assert not list(audit.clipped(person.window))


def test_the_omaha_slider_stops_at_the_pot(sit):
    person = sit(rigged("omaha", stacks=THREE))
    person.turn()
    slider = person.bar.sizer.slider
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=QPoint(slider.width() - 1, 10))
    assert person.offers[-1] == "Raise to 35"
    assert not presets(person)["All-in"].isEnabled()
    person.press("a")
    assert "the most you may raise to is 35" in person.bar.status.text()


def test_folding_a_free_hand_asks_first(sit):
    person = sit(rigged(stacks=THREE, button=1))
    person.play("f")
    assert person.offers[0] == "Fold anyway"
    assert "You fold" not in person.log
    person.play("f")
    person.hand_end()
    assert "You fold" in person.log


def test_raising_when_barred_says_why(sit):
    person = sit(rigged(stacks=[1_000, 300]), shoving)
    person.play("cr")
    assert person.offers == ["Fold", "Call 290"]
    assert "no opponent can put in more" in person.bar.status.text()


@pytest.mark.parametrize(("key", "said"), [("f", "You muck"), ("c", "You show")])
def test_a_loser_may_be_mucked_or_shown(sit, key, said):
    person = sit(rigged(stacks=[1_000] * 2, holes="7c2d AsAd", board="KsQh9d4c3h"))
    person.play("cccc")
    person.turn()
    assert person.offers == ["Muck", "Show"]
    person.press(key)
    person.hand_end()
    assert any(line.startswith(said) for line in person.log)


def test_auto_muck_does_not_ask(sit):
    person = sit(rigged(stacks=[1_000] * 2, holes="7c2d AsAd", board="KsQh9d4c3h"), auto_muck=True)
    person.play("cccc")
    person.until(lambda: person.hand.over, timeout=2_000)
    assert "You muck" in person.log


def test_a_winner_may_be_shown(sit):
    person = sit(rigged(stacks=THREE, holes="7c2d AsAd KsKd"), gives_up)
    person.play("r")
    person.hand_end()
    person.click("Show cards")
    person.until(lambda: person.offers == ["Replay", "Next hand"])
    assert person.log[-1] == "You show 7♣ 2♦"


def test_amounts_in_big_blinds_are_shown_and_typed_so(sit):
    person = sit(rigged(stacks=THREE), calling, big_blinds=True)
    person.turn()
    person.type("2.5")
    assert person.offers == ["Fold", "Call 1 BB", "Raise to 2.5 BB"]
    assert person.bar.sizer.to == 25


@pytest.mark.parametrize(
    ("chips", "shown"), [(0, "0"), (25, "2.5"), (1_000, "100"), (12_345, "1,234.5")]
)
def test_big_blind_figures_drop_only_needless_zeros(chips, shown):
    assert Amounts(10).figure(chips) == shown
    assert Decimal(shown.replace(",", "")) * 10 == chips


def test_the_bar_has_room_for_billions(sit):
    person = sit(rigged(stacks=[987_654_321_000] * 3))
    person.turn()
    person.type("18000000000")
    box, raising = person.bar.sizer.box, person.bar.buttons[-1]
    assert (raising.text(), raising.accessibleName()) == ("Raise to 18B", "Raise to 18,000,000,000")
    assert box.fontMetrics().horizontalAdvance("987,654,321,000") < box.width() - 20
