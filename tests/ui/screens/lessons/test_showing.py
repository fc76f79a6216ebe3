"""What a step shows besides its words, stepping back, and how a lesson ends."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, Qt
from PySide6.QtTest import QTest

from feltwise.profile import Profile
from feltwise.rules.cards import parse_cards
from feltwise.teach.lessons.course import Course
from feltwise.teach.lessons.lesson import read_lesson
from feltwise.teach.lessons.showing import cell_named
from feltwise.ui.screens.lessons import screen
from tests.support.lessons import Learner
from tests.support.seat import click
from tests.support.trainees import Trainee

REPLIES = 'ask = "Which?"\nhints = "Think."\nright = "Yes."\n'
PICTURE = f"""[[scene]]
    picture = ["2s9sKs", "4hAh????"]
    captions = ["Spades", "Hearts"]
    [[scene.task]]\nsay = "These are cards."
    [[scene.task]]\n{REPLIES}cards = "Ah"\nfact = "highest"\nwrong.Ks = "One is higher."\n"""
FEW_CONTROLS = f"""[[scene]]\nholes = "AhKd"\npast = "deal"
    [[scene.task]]\nsay = "Your cards, and the pot."\npoint = ["hole", "pot"]\ncontrols = ""
    [[scene.task]]\n{REPLIES}move = "raise 30"\ncontrols = "fold, raise"\npoint = "raise"
    wrong.fold = "Too good."\nthen = "call, call, check, check"
    [[scene.task]]\n{REPLIES}move = "bet 40"\nwrong.check = "Bet."\npoint = "flop"\n"""
DECISION = f"""[[scene]]\nholes = "AhJh"\npast = "deal"
    [[scene.task]]\n{REPLIES}decision = ["raise 25", "raise 30"]\nwrong.fold = "Too good."
    wrong.call = "Do not limp."\ngrid_after = {{ raise = "22+, A2s+, ATo+", call = "76s" }}\n"""
GRID = f"""[[scene]]\nholes = "AhJh"\npast = "deal"
    [[scene.task]]\n{REPLIES}choice = "AJs"\nwrong.AJo = "Both are hearts."\ngrid = "TT+, AJs+"
    [[scene.task]]\nsay = "The strategy."\ngrid = "strategy"\n"""


@pytest.fixture
def take(monkeypatch, open_window):
    def taken(text, **preferences):
        lesson = read_lesson(f'recap = "That was that."\n{text}')
        monkeypatch.setattr(screen, "load_lesson", lambda _id: lesson)
        (learner := Learner(open_window(**preferences))).open("kickers")
        return learner

    return taken


def offered(learner):
    return [each.text() for each in learner.screen.table.bar.buttons if each.isVisible()]


def test_a_picture_has_no_table_and_is_answered_by_a_click_or_by_keys(take):
    learner = take(PICTURE)
    table = learner.screen.table
    assert table.picture.isVisible() and not (table.felt.isVisible() or table.bar.isVisible())
    learner.wait_for_task()
    learner.give(parse_cards("Ks"))
    assert learner.note == ("Not quite", "One is higher.")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Space):
        learner.person.press(key)
    assert learner.note[0] == "✓ Right"


def test_only_the_controls_that_are_needed_show_and_work_and_things_are_pointed_at(take):
    learner = take(FEW_CONTROLS)
    table = learner.screen.table
    table.felt.draw()
    own = table.felt.stage.showing["hole", 0, 0].at * table.felt.stage.scale
    assert offered(learner) == [] and table.pointer.boxes["cards", 0].contains(own)
    assert table.pointer.boxes["pot", None].bottom() < own.y()
    learner.go_on()
    assert offered(learner) == ["Fold", "Raise to 30"] and not table.bar.sizing
    corner = table.bar.buttons[2].mapTo(table, QPoint())
    assert table.pointer.boxes["raise", None].topLeft() == corner
    learner.person.press("c")
    assert not learner.panel.note.isVisible()
    learner.person.press("r")
    learner.go_on()
    assert len(offered(learner)) == 3 and table.bar.sizing


def test_a_chair_may_be_pointed_at_before_the_felt_has_drawn_it(take):
    more = """[[scene]]\nplayers = "You, Ines, Kofi, Mei"\npast = "deal"
        task = [{ say = "Her cards.", point = "cards Mei" }]"""
    table = (learner := take('[[scene]]\ntask = [{ say = "Three." }]\n' + more)).screen.table
    table.felt.draw()
    learner.go_on()
    assert len(table.pointer.boxes) <= 1
    table.felt.draw()
    assert [*table.pointer.boxes] == [("cards", 3)]


def test_a_decision_has_a_reply_to_each_answer_and_then_shows_the_grid(take):
    learner = take(DECISION)
    table = learner.screen.table
    assert [each.text() for each in learner.controls.stops] == [
        *("Fold", "Call 10", "Raise to 25", "Raise to 30")
    ]
    learner.person.press("c")
    assert learner.note == ("Not quite", "Do not limp.") and not table.grid.isVisible()
    learner.person.press("2")
    assert learner.note[0].startswith("✓ Right too") and table.grid.isVisible()
    learner.person.press("g")
    assert table.felt.isVisible() and not table.grid.isVisible()


def test_a_cell_is_chosen_on_the_grid_and_the_strategy_s_own_grid_is_solved(take):
    learner = take(GRID)
    pane = learner.screen.table.grid
    learner.person.until(lambda: pane.typed.width() > 300)
    for name, title in (("AJo", "Not quite"), ("AJs", "✓ Right: AJs")):
        cell = cell_named(name, learner.screen.task.scene.hand.setup.variant)
        at = pane.typed.cells[cell].center().toPoint()
        QTest.mouseClick(pane.typed, Qt.MouseButton.LeftButton, pos=at)
        assert learner.note[0] == title
    learner.go_on()
    learner.person.until(lambda: pane.chart)
    assert pane.chart.isVisible() and pane.chart.grid.current == cell


def test_stepping_back_shows_the_table_as_it_was_and_never_skips_ahead(take):
    learner = take(FEW_CONTROLS)
    lesson, press = learner.screen, learner.person.press
    learner.go_on()
    press("n")
    assert lesson.step.text() == "Step 2 of 3"
    press("r")
    learner.go_on()
    assert len(lesson.table.step.view.hand.board) == 3
    click(lesson.back)
    assert lesson.step.text() == "Step 2 of 3" and not lesson.table.step.view.hand.board
    assert offered(learner) == ["Fold", "Raise to 30"]
    press("p")
    assert not lesson.back.isEnabled()
    press("n")
    press("n")
    assert lesson.step.text() == "Step 3 of 3" and len(lesson.table.step.view.hand.board) == 3
    assert not lesson.forward.isEnabled()


def test_a_lesson_ends_in_the_trainer_s_round_which_leads_back_to_the_path(take):
    learner = take(DECISION + '[practice]\ntopic = "opening"\nlength = 2', whole_hands=True)
    lesson, trainee = learner.screen, Trainee(learner.person)
    learner.person.press("1")
    learner.go_on()
    assert learner.panel.task.text() == "Now try it on 2 new hands."
    learner.go_on()
    for _decision in range(2):
        trainee.answer(right=True)
        learner.go_on()
    assert trainee.screen.summary
    learner.go_on()
    assert learner.screen is lesson and lesson.table.ending.isVisible()
    assert Course(Profile.usual()).done == {"kickers"}


@pytest.mark.parametrize("reduced", [False, True])
def test_the_confetti_falls_unless_motion_is_reduced(take, reduced):
    (learner := take(PICTURE, reduced_motion=reduced)).finish()
    ending = learner.screen.table.ending
    assert ending.headline.text() == "Kickers: done!" and "Kicker" in ending.words.text()
    assert (ending.motion.state() is QAbstractAnimation.State.Stopped) == reduced


def test_a_picture_s_diamonds_are_red_even_for_one_who_plays_with_four_colours(open_window):
    def drawn(four_colours):
        learner.person.window.settings.change(four_colours=four_colours)
        return learner.screen.table.picture.grab().toImage()

    (learner := Learner(open_window())).open("suits")
    assert drawn(True) == drawn(False)
