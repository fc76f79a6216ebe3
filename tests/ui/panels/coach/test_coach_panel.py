from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QSlider, QToolTip

from feltwise.control.play.cues import Step
from feltwise.control.settings import Settings
from feltwise.rules import events as ev
from feltwise.teach.explanations.explanation import Subject
from feltwise.teach.reference.glossary import term_named
from feltwise.ui.panels.coach import panel
from feltwise.ui.panels.coach.panel import Coach
from feltwise.ui.panels.explanations.prose import Prose
from feltwise.ui.widgets.card_row import CardRow
from tests.support.seat import button_named, click, rigged
from tests.support.sittings import calling, shoving

SIDE_POT = {"stacks": [1570, 950, 400], "holes": "AdKd KhQc 9h8h", "board": "Ks9d9c4h2s"}


def coach(person):
    return person.table.findChild(Coach)


def notes(person, topic):
    return [note for note in coach(person).notes.showing if note.explanation.topic is topic]


def note(person, topic):
    person.until(lambda: notes(person, topic))
    return notes(person, topic)[0]


def read(label):
    return QTextDocumentFragment.fromHtml(label.text()).toPlainText()


def go_all_in(person):
    person.play("a")
    person.press("r")
    person.hand_end()


@pytest.mark.parametrize(
    ("game", "question", "topic", "words"),
    [
        ("holdem", "Why is 20 the minimum?", Subject.MINIMUM, "A raise must add at least the big"),
        ("omaha", "Why is 35 the most?", Subject.POT_LIMIT, "Count the call into the pot first."),
    ],
)
def test_the_question_under_the_status_leads_to_its_answer(sit, game, question, topic, words):
    person = sit(rigged(game, stacks=[1000] * 3))
    person.turn()
    tabs = person.table.tabs
    assert (tabs.tabText(0), tabs.currentIndex()) == ("Coach", 0)
    tabs.setCurrentIndex(1)
    person.until(person.bar.why.isVisible)
    person.click(question)
    answer, viewport = note(person, topic), coach(person).area.viewport()
    assert read(answer.prose).startswith(words)
    assert viewport.rect().contains(answer.mapTo(viewport, answer.rect().bottomLeft()))
    assert (tabs.currentIndex(), answer.property("asked")) == (0, True)
    person.press("f")  # the keys still belong to the table
    person.hand_end()
    assert not person.bar.why.isVisible()


def test_a_showdown_marks_the_deciding_card_and_can_be_read_again(sit):
    person = sit(rigged(**SIDE_POT))
    go_all_in(person)
    rows = note(person, Subject.POT).findChildren(CardRow)
    assert [str(card) for row in rows for card in row.marked] == ["Ad"]
    showdown = coach(person).explanations

    person.until(lambda: all(each.listening for each in person.bar.buttons))
    person.press("n")
    person.turn()
    note(person, Subject.TURN)
    person.click("‹  Last showdown")
    assert coach(person).explanations == showdown
    person.play_on(lambda: person.hand_number == 3)
    assert coach(person).explanations == showdown
    person.turn()
    person.click("Back to this hand  ›")
    assert note(person, Subject.TURN).title.text() == "Your turn"


def test_a_long_showdown_is_never_painted_squeezed(sit, monkeypatch):
    squeezed, refresh = [], Coach._refresh

    def refreshed(self):
        refresh(self)
        width = self.notes.width()
        for each in self.notes.showing:
            if each.width() != width or each.height() < each.heightForWidth(width):
                squeezed.append(each.title.text())

    monkeypatch.setattr(Coach, "_refresh", refreshed)
    person = sit(rigged(stacks=[5000, 950, 400, 1300, 77, 2100]))
    go_all_in(person)
    note(person, Subject.PAID_IN)
    assert (len(notes(person, Subject.POT)), squeezed) == (5, [])


def test_nothing_is_said_of_a_card_that_is_still_turning(sit):
    deal = {"stacks": [1000] * 2, "holes": "AhQh 2c2d", "board": "Kh7h9s3d4c"}
    person = sit(rigged(**deal), speed="fast")
    queue = person.table.queue

    def hold_the_flop(cue):
        if isinstance(cue, Step) and isinstance(cue.event, ev.BoardDealt):
            QTimer.singleShot(0, partial(queue.set_paused, True))

    queue.reached.connect(hold_the_flop)
    person.play("c")
    person.until(lambda: person.hand.board)
    QTest.qWait(50)
    assert not notes(person, Subject.OUTS)
    queue.set_paused(False)
    assert "nut flush draw" in read(note(person, Subject.OUTS).prose)


def test_steps_that_are_not_seen_are_not_explained(sit, monkeypatch):
    person = sit(rigged(**SIDE_POT))
    note(person, Subject.PRICE)
    steps, explained, explain = [], [], panel.explain
    monkeypatch.setattr(panel, "explain", lambda *args: explained.append(1) or explain(*args))
    person.table.queue.reached.connect(lambda cue: isinstance(cue, Step) and steps.append(cue))
    go_all_in(person)
    note(person, Subject.POT)
    assert len(explained) <= 3 < 15 < len(steps)

    explained.clear()
    person.table.tabs.setCurrentIndex(1)
    person.play_on(lambda: person.hand_number == 3)
    assert not explained


def test_amounts_follow_the_setting(sit):
    person = sit(rigged(stacks=[1000] * 3))
    assert read(note(person, Subject.PRICE).prose).startswith("Calling 10 to win 15 ")
    person.window.settings.change(big_blinds=True)
    person.until(lambda: "Calling 1 BB to win 1.5 BB" in read(note(person, Subject.PRICE).prose))
    assert person.bar.why.text() == "Why is 2 BB the minimum?"


def test_hiding_is_remembered_and_can_be_undone(sit, tmp_path):
    person = sit(rigged(stacks=[1000] * 3))
    person.until(person.bar.why.isVisible)
    person.click("Hide")
    person.until(person.bar.why.isHidden)
    assert not coach(person).isVisible() and not person.table.tabs.isTabVisible(0)
    assert not Settings(tmp_path / "settings.ini").now.coach
    person.window.settings.change(coach=True)
    assert coach(person).isVisible()


def test_a_lesson_is_opened_from_the_keyboard(sit, qtbot):
    person = sit(rigged(**SIDE_POT))
    go_all_in(person)
    link = note(person, Subject.POT).lesson
    link.setFocus(Qt.FocusReason.TabFocusReason)
    QTest.keyClick(link, Qt.Key.Key_Tab)
    with qtbot.waitSignal(person.window.routes.lesson, timeout=1000) as opened:
        QTest.keyClick(link, Qt.Key.Key_Return)
    assert opened.args == ["kickers"]


def test_a_term_has_its_meaning_and_a_name_is_only_a_name(qtbot):
    prose = Prose()
    qtbot.addWidget(prose)
    text = "Kickers: <b>Flush</b> & co. wins."
    prose.say(text, names=["<b>Flush</b> & co."])
    prose.resize(400, 40)
    with qtbot.waitExposed(prose):
        prose.show()
    assert (read(prose), prose.text().count("<a ")) == (text, 1)
    QTest.mouseMove(prose, QPoint(15, 8))
    shown = QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    assert term_named("kicker").meaning in shown
    with qtbot.waitSignal(prose.term_chosen) as chosen:
        QTest.mouseClick(prose, Qt.MouseButton.LeftButton, pos=QPoint(15, 8))
    assert chosen.args == ["Kicker"]


@pytest.mark.parametrize(
    ("game", "stacks", "policy"),
    [
        ("holdem", [15, 1000, 1000], shoving),
        ("omaha", [1000] * 3, shoving),
        ("pineapple", [1000] * 2, calling),
    ],
)
def test_every_disabled_control_says_why(sit, game, stacks, policy):
    person, disabled, silent = sit(rigged(game, stacks=stacks), policy), set(), set()

    def look():
        screen = person.screen
        for control in screen.findChildren(QAbstractButton) + screen.findChildren(QSlider):
            if control.isVisible() and not control.isEnabled():
                name = control.accessibleName() or control.text()
                (disabled if control.toolTip() else silent).add(name)

    person.turn()
    look()
    person.table.queue.reached.connect(look)
    person.play_on(lambda: person.hand.over)
    assert ("Fold" in disabled, silent) == (True, set())


def test_a_click_on_a_disabled_button_is_told_why(sit):
    person = sit(rigged(stacks=[8, 1000, 1000]))
    person.turn()
    click(button_named(person.bar, "Raise"))
    assert QToolTip.text() == "You cannot raise: the bet is 10, and all your chips come to 8."


def test_the_reason_goes_once_the_button_can_be_pressed(sit, monkeypatch):
    person = sit(rigged(stacks=[1000] * 3))
    person.turn()
    person.bar.wait()
    click(fold := button_named(person.bar, "Fold"))
    assert QToolTip.text() == "It is not your turn to bet."
    hidden = []  # Qt hides a tip only after a pause, and in the end by itself
    monkeypatch.setattr(QToolTip, "hideText", lambda: hidden.append(True))
    fold.relabel(fold.choice)
    assert not hidden
    fold.relabel(replace(fold.choice, why_not=""))
    assert hidden
