import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

from feltwise.control.routes import PageId
from feltwise.records.grades import PotType, Verdict
from feltwise.rules.events import Move, Street
from feltwise.rules.positions import Position
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.asking.posed import Mark
from feltwise.teach.study.saved import SavedSpots
from feltwise.teach.study.study import Study
from feltwise.teach.training.built import Built
from feltwise.ui.screens.train import screen as train_screen
from feltwise.ui.screens.train.strip import RoundStrip, tally
from tests.support.audit import note_plates
from tests.support.graded import store_graded
from tests.support.hearing import listen
from tests.support.profiles import data_folder
from tests.support.seat import click
from tests.support.sittings import begin, hands_of
from tests.support.trainees import Trainee


@pytest.fixture
def trainee(open_window):
    return Trainee(open_window())


def choose(menu, value):
    menu.show_value(value)
    menu.activated.emit(menu.currentIndex())


def test_a_round_is_played_by_keys_alone_to_its_summary(trainee, monkeypatch):
    person, heard = trainee.person, listen(monkeypatch)
    page = person.visit(PageId.TRAIN)
    screen = trainee.begin("three-bet", length=3)
    assert "3-bet, 1 of 3" in heard[-1] and "F: Fold. C: Call" in heard[-1]
    person.until(lambda: len(screen.runner.ready) == 2)
    first = screen.posed
    wrong = trainee.answer(right=False)
    assert screen.panel.reply.accessibleName().startswith(screen.panel.headline.text())
    assert heard[-1].startswith(screen.panel.headline.text()) and "played" in heard[-1]
    assert screen.panel.chart.grid.isVisible() and screen.table.seats.chairs[0].last == wrong
    person.press("t")
    assert screen.posed is first and not screen.panel.chart.isVisible()
    trainee.answer(right=True)
    assert screen.panel.note.text() == "Only your first answer counts."
    for _decision in range(2):
        person.press("n")
        assert screen.posed not in (None, first)  # with no wait
        trainee.answer(right=True)
    person.press(Qt.Key.Key_Return)
    assert screen.summary.figures.text().startswith("2 of 3 right")
    assert "1 mistake will come back" in heard[-1]
    assert person.window.size().toTuple() == (1024, 640)
    person.press("n")
    assert trainee.asked().header.title.text() == "Facing a 3-bet · 1 of 3"
    person.press(Qt.Key.Key_Escape)
    assert page.cards["three-bet"].standing.text().endswith("3 played")
    assert page.due.text() == "1 mistake is due"
    person.click("Mend them")
    assert trainee.asked().posed.story == first.story


def test_a_key_for_an_action_that_is_not_offered_is_no_answer(trainee):
    screen = trainee.begin("three-bet")
    trainee.person.type("a9")
    assert (screen.feedback, screen.table.answers.problem.isVisible()) == (None, True)
    trainee.person.press("1")
    assert screen.feedback.played.move is Move.RAISE


def test_auto_advance_goes_on_only_after_a_right_answer(trainee, monkeypatch):
    monkeypatch.setattr(train_screen, "AUTO_ADVANCE_MS", 1)
    screen = trainee.begin("three-bet")
    trainee.person.tick(screen.header.findChild(QCheckBox))
    screen.setFocus()
    trainee.answer(right=True)
    trainee.person.until(lambda: screen.header.title.text().endswith("2 of 10"))
    trainee.answer(right=False)
    QTest.qWait(30)
    assert screen.feedback and trainee.person.window.settings.now.auto_advance


def test_the_tally_counts_every_kind_of_fault():
    graded = Verdict.BEST, Verdict.INACCURACY, Verdict.MISTAKE, Verdict.BLUNDER
    marks = [Mark(None, Feedback(not each.fault), "", each, each.fault) for each in graded]
    assert tally(marks) == "1 of 4 right · 1 inaccuracy · 2 mistakes · 3.0 BB lost"


def test_the_last_hand_is_played_to_its_end(trainee):
    screen = trainee.begin("blinds", length=1, whole_hands=True)
    while trainee.asked().posed:
        trainee.person.type("cn")
    assert screen.table.prompt.text().startswith("The hand is over.")
    assert screen.onward.next.text() == "See the results"
    trainee.person.press("n")
    assert f"of {len(screen.runner.marks)} right" in screen.summary.figures.text()
    assert len(screen.runner.marks) > 1


def test_study_opens_on_the_spot_and_its_spot_can_be_trained(trainee, qtbot):
    person = trainee.person
    screen = trainee.begin("blinds")
    trainee.answer(right=True)
    with qtbot.waitSignal(person.window.routes.study) as opened:
        person.press("s")
    assert opened.args[0].view == screen.posed.view
    person.window.open_lobby()
    SavedSpots(person.window.context.profile).remember(Study.at_a_table(stacks=[10_000] * 2))
    click(person.visit(PageId.TRAIN).cards["study"])
    assert len(trainee.asked().posed.hand.stacks) == 2


def test_the_builder_refuses_the_impossible_and_remembers(trainee):
    person = trainee.person
    page = person.visit(PageId.TRAIN)
    choose(page.options.length, 20)
    click(page.cards["built"])
    fields = person.dialog.fields
    for name, value in {"you": Position.CUT_OFF, "against": Position.CUT_OFF}.items():
        choose(fields[name], value)
    assert not person.dialog.yes.isEnabled() and "different seats" in person.dialog.note.text()
    for name, value in {"seats": 3, "you": Position.BUTTON, "street": Street.PREFLOP}.items():
        choose(fields[name], value)
    person.click("Start")
    assert trainee.asked().header.title.text() == "BTN · Pre-flop · 1 of 20"
    assert page.scores.built == Built(seats=3, you=Position.BUTTON, street=Street.PREFLOP)


def test_a_spot_that_never_comes_says_so(trainee):
    never = Built(you=Position.CUT_OFF, against=Position.HIJACK, pot=PotType.LIMPED)
    trainee.person.window.routes.train.emit(train_screen.Practice(never))
    trainee.person.until(lambda: "hardly ever" in trainee.screen.panel.trouble.text())
    trainee.person.click("End round")
    assert trainee.screen is trainee.person.window.lobby


def test_practise_this_in_leaks_and_in_a_report_and_play_s_mistakes_are_due(open_window):
    store_graded(data_folder(), list(hands_of(begin(), 2)))
    trainee = Trainee(person := open_window())
    page = person.visit(PageId.TRAIN)
    person.until(lambda: page.due.text().endswith("due"))
    leaks = person.visit(PageId.LEAKS)
    person.until(lambda: leaks.decisions.items)
    person.click("Practise this")
    assert trainee.asked().header.title.text() == f"{leaks.spot.text()} · 1 of 10"
    trainee.screen.done.emit()
    sessions = person.visit(PageId.SESSIONS)
    person.until(lambda: sessions.list.items)
    person.press(Qt.Key.Key_Return)
    person.until(lambda: person.window.top.decisions.practise.isVisible())
    QApplication.processEvents()
    person.press("p")
    assert trainee.asked().header.title.text() == "Your mistakes · 1 of 10"


def test_a_seat_named_for_its_blind_keeps_its_plate_for_the_name(trainee, monkeypatch):
    plates = note_plates(monkeypatch)
    trainee.begin("opening", length=1).grab()
    assert any(line.endswith("BTN") for line in plates)
    assert "99 BB " in plates and "99 BB Big" not in plates


def test_a_strip_of_marks_may_be_squeezed_to_any_width(qtbot, qtlog):
    qtbot.addWidget(strip := RoundStrip())
    strip.show_marks([], 10, 0)
    for width in range(1, 120, 7):
        strip.resize(width, 28)
        strip.grab()
    assert not qtlog.records
