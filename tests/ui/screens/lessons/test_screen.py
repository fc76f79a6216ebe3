import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from feltwise.control.routes import PageId
from feltwise.profile import Profile
from feltwise.rules.actions import Call, Raise
from feltwise.teach.lessons.catalogue import chapter_named, chapters, lessons
from feltwise.teach.lessons.course import Course
from feltwise.teach.lessons.lesson import load_lesson
from feltwise.ui.felt import picture
from feltwise.ui.panels.rankings.chart import RankingsChart
from tests.support.hearing import listen
from tests.support.lessons import Learner, mistakes
from tests.support.profiles import data_folder
from tests.support.seat import rigged

# Between them, every way to answer and every way to try what is illegal.
SAMPLE = {
    *("first-hand", "six-actions", "order-of-play", "kickers", "minimum-raise", "uncalled-bets"),
    *("mucking", "hidden-cards", "omaha-two-cards", "pineapple", "dead-button"),
}


def chairs(learner):
    return learner.screen.table.seats.chairs


def assert_all_fits(learner):
    QApplication.processEvents()
    panel = learner.panel
    assert panel.scroller.widget().width() <= panel.scroller.viewport().width()
    assert panel.scroller.verticalScrollBar().maximum() == 0, learner.screen.task.ask


@pytest.mark.parametrize("lesson", [each.id for each in lessons()])
def test_a_lesson_by_wrong_and_right_answers(lesson, count, request):
    if not count(lesson in SAMPLE, True):
        pytest.skip("with --long")
    learner = request.getfixturevalue("learner")
    learner.open(lesson)
    for task in load_lesson(lesson).tasks:
        learner.wait_for_task()
        assert lesson not in Course(Profile.usual()).done
        for hint in task.hints:
            learner.person.press("h")
            assert learner.note[1] == hint
        for given, why in mistakes(task.question).items():
            learner.give(given)
            assert learner.note[0].startswith("Not"), given
            assert why in learner.note[1]
            assert (
                learner.screen.table.step.view.hand.events[-1:]
                == (task.scene.view(task.scene.hand).hand.events[-1:])
            )
            assert_all_fits(learner)
        learner.give(task.question.answer)
        assert learner.note[1].endswith(task.right)
        assert learner.screen.table.step.view.hand.stacks == task.after.hand.stacks
        assert_all_fits(learner)
        learner.go_on()
    learner.finish()
    assert learner.panel.heading.text() == "Lesson done"
    assert Course(Profile.usual()).done == {lesson}


@pytest.mark.parametrize("lesson", ["uncalled-bets", "short-all-in", "hidden-cards"])
def test_a_barred_move_may_be_tried_at_the_first_attempt(learner, lesson):
    learner.open(lesson)
    for task in load_lesson(lesson).tasks:
        learner.wait_for_task()
        learner.give(task.question.answer)
        assert learner.note[1].endswith(task.right)
        learner.go_on()


def test_acting_out_of_turn_is_refused_by_the_engine(learner):
    learner.open("out-of-turn")
    learner.person.press("r")
    assert learner.note[1].startswith("You may not act out of turn: the action is on Kofi.")


def test_an_illegal_amount_may_be_tried_in_any_task(learner):
    learner.open("option")
    learner.wait_for_task()
    learner.give("No, I get to act")
    learner.go_on()
    learner.give(Raise(learner.screen.task.scene.you, 15))
    assert learner.note == (
        "Not allowed",
        "The least you may raise to is 20: the bet of 10, plus 10.",
    )


def test_the_table_does_not_give_the_answer_away(learner):
    learner.open("order-of-play")
    assert not any(chair.to_act for chair in chairs(learner))
    assert "Hugo" not in learner.screen.table.bar.status.text()
    learner.give("Hugo")
    assert [chair.name for chair in chairs(learner) if chair.to_act] == ["Hugo"]
    learner.screen.begin("best-five")
    assert chairs(learner)[0].best is None
    learner.screen.begin("positions")
    learner.wait_for_task()
    assert {chair.position for chair in chairs(learner)} == {None}
    learner.give("Yuna")
    assert chairs(learner)[3].position.value == "UTG"


@pytest.mark.parametrize(
    ("lesson", "verdict"),
    [("first-hand", "Pair of jacks"), ("kickers", "Pair of aces, king kicker")],
)
def test_the_felt_names_a_kicker_only_once_it_is_taught(learner, monkeypatch, lesson, verdict):
    pills, draw = [], picture.pill_art
    monkeypatch.setattr(picture, "pill_art", lambda *args: pills.append(args[0]) or draw(*args))
    learner.open(lesson)
    for task in load_lesson(lesson).tasks:
        learner.wait_for_task()
        learner.give(task.question.answer)
        learner.screen.table.felt.draw()
        learner.go_on()
    assert next(pill for pill in pills if pill.ink == "gold") == picture.Pill(verdict, ink="gold")
    learner.screen.begin(lesson)
    assert learner.screen.table.tabs.isTabVisible(1) == ("kicker" in verdict)  # the hand log


def test_the_header_opens_the_rankings_which_make_way_for_each_reply(learner):
    learner.open("low-ranks")
    for act in (lambda: learner.person.press("h"), lambda: learner.give("You"), learner.finish):
        learner.person.click("Rankings")
        chart = learner.screen.findChildren(RankingsChart)[-1]
        assert chart.isVisible()
        act()
        assert not any(each.isVisible() for each in learner.screen.findChildren(RankingsChart))


def test_the_grey_buttons_say_what_to_do_instead(learner):
    learner.open("option")  # it is the learner's turn, but the step asks a question
    learner.wait_for_task()
    buttons = learner.screen.table.bar.buttons
    assert all("asks for no move" in each.toolTip() for each in buttons)
    learner.give("No, I get to act")
    assert all("Press Continue" in each.toolTip() for each in buttons)


@pytest.mark.parametrize("typed", ["ten", "10 chips"])
def test_an_amount_is_read_as_in_a_drill(learner, typed):
    learner.open("blinds")
    learner.wait_for_task()
    learner.give("Kofi")
    learner.go_on()
    learner.panel.answers.controls.boxes[0].setText(typed)
    learner.go_on()
    assert learner.note[0] == "✓ Right: 10"


def test_what_cannot_be_read_is_no_miss_and_a_spelt_number_asks_for_no_hint(learner):
    learner.open("blinds")
    learner.wait_for_task()
    learner.give("Kofi")
    learner.go_on()
    learner.person.type("lots")
    learner.go_on()
    assert "'lots' is not an amount" in learner.panel.answers.problem.text()
    assert not learner.panel.note.isVisible()
    learner.person.type("eight")
    assert not learner.panel.answers.problem.isVisible() and not learner.panel.note.isVisible()
    learner.go_on()
    assert learner.note[0] == "Not quite"
    learner.person.press("h")
    assert learner.note[0].startswith("Hint 1")


def test_number_keys_choose_and_pick_as_in_a_drill(learner):
    learner.open("order-of-play")
    learner.person.press(str(1 + list(learner.screen.task.question.options).index("Hugo")))
    assert learner.note[0] == "✓ Right: Hugo"
    learner.screen.begin("best-five")
    learner.person.type("1345")
    learner.go_on()
    assert learner.panel.answers.problem.text() == "Pick 5 cards: you have 4."
    learner.person.type("7")
    assert not learner.panel.note.isVisible()  # a slip may still be put back
    learner.person.type("76")
    learner.go_on()
    assert learner.note[0] == "✓ Right"


def test_cards_and_seats_by_keyboard_alone(learner):
    key, press = Qt.Key, learner.person.press
    learner.open("kickers")
    for each in (key.Key_Down, key.Key_Right, key.Key_Space):
        press(each)
    assert learner.note[0] == "✓ Right"
    for each in (key.Key_Return, key.Key_Down, key.Key_Down, key.Key_Return):
        press(each)
    assert learner.note == ("✓ Right: Ines", load_lesson("kickers").tasks[1].right)


def test_the_settings_for_play_do_not_answer_for_the_learner(open_window):
    learner = Learner(open_window(auto_muck=True, big_blinds=True))
    learner.open("mucking")
    assert not learner.panel.note.isVisible()
    learner.screen.begin("hidden-cards")
    learner.give(learner.screen.task.question.answer)
    learner.go_on()
    assert learner.screen.table.bar.buttons[1].text() == "Call 60"


def test_at_normal_speed_the_task_waits_for_the_cards_and_space_hurries_them(open_window):
    learner = Learner(open_window(speed="normal"))
    learner.open("pineapple")
    assert not learner.panel.task.isVisible()
    learner.person.press(Qt.Key.Key_Space)
    learner.wait_for_task()
    learner.give(Call(learner.screen.task.scene.you))
    learner.go_on()  # while the call is still in the air
    learner.person.press(Qt.Key.Key_Space)
    learner.wait_for_task()
    assert learner.screen.table.bar.buttons[2].text().startswith("Discard")


def test_one_lesson_leads_to_the_next_still_to_do(learner):
    *_earlier, first, second, third = chapter_named("manners").lessons
    Course(Profile.usual()).finish(second.id)
    learner.open(first.id)
    learner.finish()
    learner.go_on()
    assert learner.screen.lesson == third.id
    learner.finish()
    learner.go_on()
    assert learner.screen.header.title.text() == "Test: Manners at the table"


def test_the_last_essential_lesson_says_so_and_the_last_of_all_closes(learner):
    essential = [each.id for chapter in chapters() if chapter.essential for each in chapter.lessons]
    course = Course(Profile.usual())
    for each in lessons():
        if each.id not in (essential[-1], "odd-chips"):
            course.finish(each.id)
    learner.open(essential[-1])
    learner.finish()
    assert learner.note[0] == "Ready for a home game"
    for each in chapters():
        course.award(each, 1)
    learner.screen.begin("odd-chips")
    learner.finish()
    learner.go_on()
    assert learner.screen is learner.person.window.lobby


def test_progress_that_cannot_be_saved_is_reported(learner):
    data_folder().parent.mkdir(parents=True)
    data_folder().write_text("in the way")
    learner.open("option")
    learner.finish()
    assert "cannot be" in learner.note[1]


def test_a_lesson_over_a_game_leaves_it_as_it_was(sit):
    person = sit(rigged(stacks=[1_000] * 3))
    person.turn()
    hand, bankroll = person.hand, person.window.room.bankroll
    learner = Learner(person)
    learner.open("first-hand")
    learner.finish()
    person.click("‹  Back")
    assert person.window.top is person.screen
    assert (person.hand, person.window.room.bankroll) == (hand, bankroll)


def test_each_step_its_choices_and_its_verdicts_are_read_out(learner, monkeypatch):
    heard = listen(monkeypatch)
    learner.open("option")
    learner.wait_for_task()
    task = learner.screen.task
    words = [line.replace("*", "") for line in (*task.say, task.ask, *task.question.options)]
    learner.person.until(lambda: heard)
    said = heard.take()
    assert all(each in said for each in words) and "*" not in said
    learner.person.press("h")
    learner.person.press("r", Qt.KeyboardModifier.ControlModifier)
    assert all(each in heard.urgent[-1] for each in (*words, task.hints[0]))
    learner.give(task.question.answer)
    assert heard.urgent[-1].startswith("Right: No, I get to act.")


def test_a_word_is_looked_up_by_keys_and_escape_leads_back_out(learner):
    learner.open("first-hand")
    lesson, press = learner.screen, learner.person.press
    for _ in range(30):
        if not lesson.panel.lines[0].hasSelectedText():
            press(Qt.Key.Key_Tab)
    press(Qt.Key.Key_Return)
    assert learner.screen.page.box.text() == "Hold'em"
    press(Qt.Key.Key_Escape)
    assert learner.screen is lesson
    press(Qt.Key.Key_Escape)
    assert learner.screen is learner.person.window.lobby


def test_the_cards_that_a_question_is_about_are_read_out_before_it(learner, monkeypatch):
    heard = listen(monkeypatch)
    learner.open("low-ranks")
    cards, question, _choices = heard[-3:]
    assert "Ines: four of clubs, four of spades." in cards and "Board: " in cards
    assert question == "Who wins?"


def test_once_the_ten_hands_are_known_a_first_game_is_offered(learner):
    learner.person.visit(PageId.LEARN)
    learner.open("high-ranks")
    learner.finish()
    assert learner.note[0] == "Ready for your first game"
    learner.person.click("Play a game")
    assert learner.person.window.lobby.games.isVisible()
