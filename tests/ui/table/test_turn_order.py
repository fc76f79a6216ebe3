import threading

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from feltwise.control.play.pre_actions import Intent
from tests.support.seat import click, rigged
from tests.support.sittings import calling, shoving

THREE = [1_000] * 3


class HeldBots:
    """Bots that think until they are let go."""

    def __init__(self):
        self.policy, self.thinking, self._go = calling, threading.Event(), threading.Event()

    def __call__(self, view, style, luck):
        self.thinking.set()
        self._go.wait(20)
        return self.policy(view, style, luck)

    def release(self, policy=calling):
        self.policy = policy
        self._go.set()


@pytest.fixture
def bots():
    held = HeldBots()
    yield held
    held.release()


@pytest.fixture
def in_the_small_blind(sit, bots):
    person = sit(rigged(stacks=THREE, button=2), bots)
    person.until(lambda: person.bar.pre_actions.isVisible() and bots.thinking.is_set())
    return person


def own_lines(person):
    return [line for line in person.log if line.startswith("You ")][2:]  # after blind and deal


def test_clicks_and_keys_out_of_turn_do_nothing(in_the_small_blind, bots):
    person = in_the_small_blind
    for button in person.bar.buttons:
        click(button)
    person.type("fcran")
    bots.release()
    person.turn()
    assert own_lines(person) == []
    assert person.offers == ["Fold", "Call 5", "Raise to 50"]


def test_a_double_click_acts_once(sit):
    person = sit(rigged(stacks=[1_000] * 2), speed="fast")
    person.turn()
    call = person.bar.buttons[1]
    click(call)
    person.window.table.table.queue.skip()  # so that the next question comes at once
    person.until(lambda: person.table.turn.prompt)
    person.bar.guard_ms = 60_000
    person.table.turn.begin(person.table.turn.prompt, person.table.amounts)
    QTest.mouseDClick(call, Qt.MouseButton.LeftButton)
    click(call)
    person.press("c")
    assert own_lines(person) == ["You call 5"]
    assert person.table.turn.prompt


def test_a_button_listens_at_once_only_at_instant_speed(sit):
    person = sit(rigged(stacks=[1_000] * 2))
    assert person.bar.guard_ms == 0
    person.window.settings.change(speed="normal")
    assert person.bar.guard_ms > 0


def test_a_press_that_began_before_the_button_changed_does_not_count(sit):
    person = sit(rigged(stacks=[1_000] * 2))
    person.turn()
    call = person.bar.buttons[1]
    QTest.mousePress(call, Qt.MouseButton.LeftButton)
    person.press("c")
    person.turn()
    QTest.mouseRelease(call, Qt.MouseButton.LeftButton)
    assert person.table.turn.prompt
    assert own_lines(person) == ["You call 5"]


def test_a_held_key_acts_once(sit):
    person = sit(rigged(stacks=[1_000] * 2))
    person.play("c")
    person.turn()
    repeat = QKeyEvent(
        QEvent.Type.KeyPress, Qt.Key.Key_C, Qt.KeyboardModifier.NoModifier, "c", True
    )
    QApplication.sendEvent(person.window.focusWidget(), repeat)
    assert person.table.turn.prompt
    assert own_lines(person) == ["You call 5"]


def test_a_shortcut_is_not_a_table_key(sit):
    person = sit(rigged(stacks=[1_000] * 2))
    person.turn()
    person.press("c", Qt.KeyboardModifier.ControlModifier)
    assert person.table.turn.prompt


@pytest.mark.parametrize(
    ("intent", "button_plays", "line"),
    [
        (Intent.CHECK_FOLD, calling, "You fold"),
        (Intent.CALL, calling, "You call 5"),
        (Intent.CALL_ANY, shoving, "You call 995, all-in"),
    ],
)
def test_a_pre_action_is_played_in_turn(in_the_small_blind, bots, intent, button_plays, line):
    person = in_the_small_blind
    person.tick(person.bar.pre_actions.boxes[intent])
    assert own_lines(person) == []
    bots.release(button_plays)
    person.until(lambda: own_lines(person))
    assert own_lines(person)[0] == line


def test_a_pre_selected_call_clears_when_the_price_changes(in_the_small_blind, bots):
    person = in_the_small_blind
    box = person.bar.pre_actions.boxes[Intent.CALL]
    person.tick(box)
    assert (box.text(), box.isChecked()) == ("Call 5", True)
    bots.release(shoving)
    person.turn()
    assert own_lines(person) == []
    assert not box.isChecked()


def test_check_fold_checks_when_it_can_and_lasts_for_one_turn(sit, bots):
    person = sit(rigged(stacks=THREE, button=1), bots)
    person.until(person.bar.pre_actions.isVisible)
    person.tick(person.bar.pre_actions.boxes[Intent.CHECK_FOLD])
    bots.release()
    person.turn()
    assert own_lines(person) == ["You check"]
    assert len(person.hand.board) == 3


def test_closing_while_a_bot_thinks_drops_its_answer(in_the_small_blind, bots, qtbot):
    person = in_the_small_blind
    room = person.window.room
    threading.Timer(0.05, bots.release).start()
    person.window.close()
    qtbot.wait(50)
    assert room.saved.actions == ()


def test_nothing_can_be_done_while_paused(sit):
    person = sit(rigged(stacks=THREE))
    person.turn()
    click(person.screen.pause)
    assert person.table.overlay.title.text() == "Paused"
    person.type("cfr")
    person.click_in(person.table.overlay, "Resume")
    assert person.table.overlay is None
    assert person.offers == ["Fold", "Call 10", "Raise to 25"]


def test_a_setting_changed_at_the_muck_prompt_answers_nothing(sit, monkeypatch, qtbot):
    person = sit(rigged(stacks=[1_000] * 2, holes="7c2d AsAd", board="KsQh9d4c3h"))
    person.play("cccc")
    person.turn()
    person.click("Settings")
    person.table.turn._mucking.setInterval(0)
    person.window.settings.change(felt="blue", big_blinds=True)
    qtbot.wait(20)
    assert person.table.turn.prompt
    person.click("Done")
    person.hand_end()
    assert "You muck" in person.log


def test_a_typed_amount_and_the_keys_outlast_a_dialog(sit):
    person = sit(rigged(stacks=THREE))
    person.turn()
    person.type("137")
    person.click("Settings")
    person.window.settings.change(felt="blue")
    person.click("Done")
    person.press("r")
    person.until(lambda: "You raise to 137" in person.log)


def test_the_keys_work_with_the_focus_in_the_header(sit):
    person = sit(rigged(stacks=THREE))
    person.turn()
    person.screen.pause.setFocus()
    person.press("c")
    person.until(lambda: "You call 10" in person.log)


def test_a_late_click_on_call_any_does_not_move_the_slider(in_the_small_blind, bots):
    person = in_the_small_blind
    person.bar.guard_ms = 60_000
    bots.release()
    person.until(lambda: person.table.turn.prompt)
    slider = person.bar.sizer.slider
    at = slider.mapTo(person.window, slider.rect().center())
    QTest.mouseClick(person.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    assert person.bar.sizer.to == 50
