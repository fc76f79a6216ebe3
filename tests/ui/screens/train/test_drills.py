from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPushButton

from feltwise.control.routes import PageId
from feltwise.rules.actions import Fold
from feltwise.rules.errors import Refused
from feltwise.rules.ranking import Category
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM, OMAHA, SHORT_DECK
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.choice import ChoiceQuestion
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.drills.mastery import DrillSeed
from feltwise.teach.drills.topic import DrillCase, DrillTopic
from feltwise.ui.panels.rankings.chart import RankingsChart
from feltwise.words.cards import cards_in_words
from tests.support.hearing import listen
from tests.support.profiles import data_folder
from tests.support.seat import click

ENTER, ESCAPE = Qt.Key.Key_Return, Qt.Key.Key_Escape


def at_the_drills(person):
    person.visit(PageId.DRILLS)
    person.page = person.window.lobby.page
    person.page.training.luck.seed(1)
    return person


@pytest.fixture
def learner(open_window):
    return at_the_drills(open_window())


def asked(learner):
    learner.until(lambda: learner.window.top.shown)
    return learner.window.top


def practise(learner, topic, case=None, variant=HOLDEM):
    if case:
        learner.page.training.pick = lambda *_: DrillSeed(topic, case, variant, seed=0)
    click(learner.page.rows[topic].practise)
    return asked(learner)


def answer_by_keys(learner, right):
    screen = asked(learner)
    question = screen.shown.question
    if isinstance(question, ChoiceQuestion):
        options = list(question.options)
        learner.press(str(1 + (options.index(question.answer) + (not right)) % len(options)))
        return
    if isinstance(question, CardsQuestion):
        cards = question.hole + question.board
        five = question.answer if right else sorted(cards)[:5]
        learner.type("".join(str(cards.index(card) + 1) for card in five))
    elif question.answer is None and right:
        learner.click(question.instead)
        return
    else:
        for place, amount in enumerate(question.answer or [0]):
            if place:
                learner.press(Qt.Key.Key_Tab)
            learner.type(f"{amount + (not right):,}")
    learner.press(ENTER)


def click_piece(screen, key):
    """On the felt, at a point where the piece is uppermost."""
    felt = screen.table.felt
    felt.draw()
    viewport = felt.viewport()
    points = (
        QPointF(x, y) for x in range(0, viewport.width(), 9) for y in range(0, viewport.height(), 9)
    )
    point = next(at for at in points if felt.stage.keys_at(at)[:1] == [key])
    QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, pos=point.toPoint())


@pytest.mark.parametrize("topic", DRILLS)
def test_each_topic_is_answered_by_keys_explained_and_counted(learner, topic):
    screen = practise(learner, topic)
    for right in (True, False, True):
        answer_by_keys(learner, right)
        assert screen.feedback.right is right
        assert screen.panel.reply.isVisible() and screen.panel.reply.text()
        assert any(note.lesson.isVisible() for note in screen.panel.notes.showing)
        for control in (*screen.findChildren(QPushButton), *screen.findChildren(QLineEdit)):
            assert control.isEnabled() or "is answered" in control.toolTip()
        learner.press(ENTER)
    assert screen.table.tally.text() == "2 of 3 right"
    assert learner.window.size().toTuple() == (1024, 640)
    asked(learner)
    learner.press(ESCAPE)
    assert learner.page.rows[topic].score.text() == "2 of last 3"
    assert learner.page.rows[topic].blurb.text().startswith("To review")


def test_a_round_ends_and_a_second_try_counts_for_nothing(learner):
    screen = practise(learner, "who-wins")
    answer_by_keys(learner, right=False)
    learner.press("t")
    for _question in range(10):
        answer_by_keys(learner, right=True)
        last = screen.onward.next.text()
        learner.press("n")
    assert (last, screen.summary.figures.text()) == ("See the results", "9 of 10 right")
    learner.press("t")
    answer_by_keys(learner, right=True)
    learner.press("n")
    assert screen.summary.figures.text() == "1 of 1 right"
    assert learner.page.training.mastery("who-wins").asked == 10


def test_the_felt_gives_nothing_away_until_a_player_is_clicked(learner):
    screen = practise(learner, "who-acts", "again")
    assert not any(chair.to_act or chair.best for chair in chairs(screen))
    click_piece(screen, ("plate", screen.shown.table.seating[screen.shown.question.answer]))
    assert screen.feedback.right
    assert sum(chair.to_act for chair in chairs(screen)) == 1


def chairs(screen):
    return screen.table.seats.chairs


def test_a_wrong_button_is_marked_beside_the_right_one_and_counts_once(learner):
    screen = practise(learner, "who-wins", "split")
    learner.click("You")
    click(screen.table.answers.controls.buttons[None])
    learner.window.resize(1300, 700)  # at which the buttons fit their words again
    QApplication.processEvents()
    first, *_, last = screen.table.answers.controls.buttons.values()
    assert (first.text(), last.text()) == ("✗ You", "✓ Split pot")
    assert (first.accessibleName(), last.accessibleName()) == ("You: wrong", "Split pot: right")
    assert learner.page.training.mastery("who-wins").asked == 1


def test_enter_gives_the_answer_that_has_the_focus(learner):
    screen = practise(learner, "who-wins", "split")
    screen.table.answers.controls.buttons[None].setFocus()
    learner.press(ENTER)
    assert screen.feedback.right


def test_cards_are_picked_on_the_felt_or_in_the_bar(learner):
    screen = practise(learner, "best-five", "exactly-two", OMAHA)
    question = screen.shown.question
    *first, last = sorted(question.answer, key=question.board.__contains__)
    for card in first:
        own = card in question.hole
        key = (
            ("hole", 0, question.hole.index(card)) if own else ("board", question.board.index(card))
        )
        click_piece(screen, key)
    learner.click("Answer")
    assert (screen.feedback, screen.table.answers.problem.text()) == (
        None,
        "Pick 5 cards: you have 4.",
    )
    board = screen.table.answers.controls.rows[1]
    at = board.box(question.board.index(last)).center().toPoint()
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=at)
    learner.click("Answer")
    assert screen.feedback.right
    assert screen.table.answers.controls.whose.text() == "✓ Your pick"


def test_an_unreadable_answer_is_no_miss(learner):
    screen = practise(learner, "minimum-raise", "second")
    learner.type("<b>lots")
    learner.press(ENTER)
    assert "'<b>lots' is not an amount" in screen.table.answers.problem.text()
    learner.press("a", Qt.KeyboardModifier.ControlModifier)
    learner.type(f"raise to {screen.shown.question.answer[0]}")
    assert not screen.table.answers.problem.isVisible()
    learner.press(ENTER)
    assert screen.table.tally.text() == "1 of 1 right"


def test_enter_moves_through_the_boxes_before_it_answers(learner):
    screen = practise(learner, "side-pots", "one")
    for chips in screen.shown.question.answer[:2]:
        learner.type(str(chips))
        learner.press(ENTER)
        assert screen.feedback is None
    learner.press(ENTER)
    assert screen.feedback.right


def test_k_opens_the_rankings_from_an_empty_box_and_is_typed_after_a_digit(learner):
    screen = practise(learner, "minimum-raise", "second")
    learner.press("k")
    assert screen.findChild(RankingsChart).isVisible()
    learner.type("1.5k")
    assert screen.table.answers.controls.boxes[0].text() == "1.5k"


def test_the_arrows_move_among_the_answers_as_in_a_lesson(learner):
    screen = practise(learner, "who-wins", "split")
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Left, Qt.Key.Key_Space):
        learner.press(key)
    assert screen.feedback.right  # round to the last, which is the split


def least_raise(deal, fits):
    """All that a topic whose question is a move has to write."""
    hand = next(step for step in deal.steps(deal.start(deal.stacks(3))) if fits(step))
    you = hand.to_act
    move, names = hand.bet_or_raise(you, hand.legal.raise_to[0]), deal.voice(hand, you).names
    question = MoveQuestion(SeatView.of(hand, you), names, move, {Fold(you): "Stay in."})
    return deal.drill("Raise the least.", hand, you, question, "Twice the blind.", [], told=True)


@pytest.fixture
def moves(monkeypatch, open_window):
    cases = dict.fromkeys("ab", DrillCase("Opening", lambda hand: hand.legal, (HOLDEM,)))
    topic = DrillTopic("moves", "Moves", "Make one.", "minimum-raise", least_raise, cases)
    monkeypatch.setitem(DRILLS, topic.key, topic)
    return at_the_drills(open_window(big_blinds=True))


def test_a_topic_may_ask_for_a_move_which_is_made_by_the_table_s_keys_and_marked(moves):
    screen, replies = practise(moves, "moves"), []
    for keys in ("{least}r", "f", "c", "{short}r", "ar", "{least}r"):
        least = asked(moves).shown.question.answer.to
        assert [each.isVisible() and each.isEnabled() for each in screen.table.bar.buttons] == [
            True
        ] * 3
        moves.type(keys.format(least=least, short=least - 1))
        replies.append((screen.panel.headline.text(), screen.panel.reply.text()))
        moves.press("f")
        assert not any(each.isEnabled() for each in screen.table.bar.buttons)
        moves.press(ENTER)
    marks, words = zip(*replies, strict=True)
    assert marks == ("✓  Right", *["✗  Missed"] * 4, "✓  Right")
    assert words[:2] == ("Twice the blind.", "Twice the blind. Stay in.")
    assert "The least you may raise to is" in words[3] and "allowed" in words[4]
    assert moves.page.training.mastery("moves").recent == (True, False, False, False, False, True)
    assert moves.window.size().toTuple() == (1024, 640)


def test_moves_and_other_questions_may_follow_one_another(moves):
    seeds = [DrillSeed(*kind, HOLDEM, 0) for kind in [("moves", "a"), ("outs", "flush")] * 3]
    moves.page.training.pick = lambda *_: seeds.pop(0)
    screen = practise(moves, "moves")
    moves.click("Show me the answer  ›")
    moves.press("n")
    answer_by_keys(moves, right=True)
    assert not screen.table.bar.isVisible()
    moves.press(ENTER)
    moves.type(str(asked(moves).shown.question.answer.to))
    screen.table.bar.buttons[2].click()
    assert screen.table.tally.text() == "2 of 3 right"


def test_the_answer_may_be_that_there_is_no_raise(learner):
    screen = practise(learner, "minimum-raise", "not-reopened")
    learner.click("I may not raise")
    assert screen.feedback.right


def test_giving_up_is_a_miss_that_comes_back_after_a_restart(learner, open_window):
    learner.click("Practise everything")
    missed = asked(learner).runner.round.pick
    learner.click("Show me the answer  ›")
    assert learner.window.top.panel.reply.text() == learner.window.top.shown.statement
    learner.window.close()
    later = at_the_drills(open_window())
    later.page.training.luck.seed(2)
    later.click("Practise everything")
    for _ in range(2):
        answer_by_keys(later, right=True)
        later.click("Next")
    screen = asked(later)
    assert screen.runner.round.pick[:3] == missed[:3]
    assert screen.game.text().endswith("You missed one like this")


def test_the_chosen_game_is_kept_and_the_chart_has_its_order_but_no_mark(learner, open_window):
    QTest.keyClick(learner.page.games, "s")
    screen = practise(learner, "who-wins")
    assert screen.shown.view.hand.setup.variant is SHORT_DECK
    learner.press("k")
    ladder = screen.findChild(RankingsChart).ladder
    assert (ladder.rungs[3].category, ladder.mark) == (Category.FLUSH, "")
    learner.press("1")
    assert not ladder.isVisible()
    assert at_the_drills(open_window()).page.games.currentText() == "Short Deck"


def test_the_rules_open_over_a_question_which_then_goes_on(learner):
    screen = practise(learner, "pot-limit")
    learner.click("Rules of Pot-Limit Omaha  ›")
    assert "Bigger hands win" in [each.text() for each in learner.window.top.findChildren(QLabel)]
    learner.press(ESCAPE)
    answer_by_keys(learner, right=True)
    assert screen.feedback.right


def test_a_question_that_cannot_be_dealt_says_why_and_another_may_be_asked_for(learner):
    def refuse():
        raise Refused("No such position.")

    seeds = [SimpleNamespace(drill=refuse), DrillSeed("outs", "flush", HOLDEM, 0)]
    learner.page.training.pick = lambda *_: seeds.pop(0)
    click(learner.page.rows["outs"].practise)
    learner.until(lambda: learner.window.top.panel.trouble.text() == "No such position.")
    learner.press(ENTER)
    assert not asked(learner).panel.trouble.isVisible()


def test_a_topic_links_to_its_lesson(learner, qtbot):
    with qtbot.waitSignal(learner.window.routes.lesson) as opened:
        click(learner.page.rows["side-pots"].lesson)
    assert opened.args == ["side-pots"]


def test_damaged_progress_is_reported_and_kept(open_window):
    data_folder().mkdir(parents=True, exist_ok=True)
    (data_folder() / "drills.json").write_text("{oops")
    learner = at_the_drills(open_window())
    assert "damaged" in learner.page.note.text()
    screen = practise(learner, "outs")
    answer_by_keys(learner, right=True)
    assert "is kept as" in screen.panel.trouble.text()
    assert "{oops" in [path.read_text() for path in data_folder().glob("drills.*")]


def test_a_beginner_starts_with_hold_em_and_all_games_are_remembered(learner, open_window):
    assert learner.page.games.currentText() == HOLDEM.name
    QTest.keyClick(learner.page.games, Qt.Key.Key_Home)
    assert at_the_drills(open_window()).page.games.currentText() == "All games"


def test_a_question_and_its_verdict_are_read_out_and_repeated(learner, monkeypatch):
    heard = listen(monkeypatch)
    screen = practise(learner, "who-wins", "split")
    question, hand = heard[-1], screen.shown.view.hand
    assert "Who wins the pot? 1: You." in question
    assert all(cards_in_words(cards) in question for cards in (hand.board, *hand.holes))
    learner.press("r", Qt.KeyboardModifier.ControlModifier)
    assert heard[-2:] == [question, question]
    learner.press("1")
    assert heard[-1].startswith(f"Missed. {screen.panel.reply.text()}")


def test_each_card_is_read_out_with_its_key_and_as_it_is_picked(learner, monkeypatch):
    heard = listen(monkeypatch)
    question = practise(learner, "best-five", "exactly-two", OMAHA).shown.question
    first = cards_in_words(question.board[:1])
    assert f"Board, 5: {first};" in heard[-1]
    learner.type("55")
    assert heard[-2:] == [f"{first} picked: 1 so far.", f"{first} put back: 0 so far."]


def test_giving_up_shows_the_best_five_in_the_bar(learner):
    screen = practise(learner, "best-five", "exactly-two", OMAHA)
    learner.click("Show me the answer  ›")
    hole, board = screen.table.answers.controls.rows
    assert hole.marked == board.marked == set(screen.shown.question.answer)


def test_a_missed_case_names_its_level_and_leads_to_its_own_lesson(learner, qtbot):
    screen = practise(learner, "who-wins", "flushes")
    assert screen.game.text().startswith("Medium · ")
    answer_by_keys(learner, right=False)
    assert "Lesson: Flush against flush" in screen.panel.notes.showing[0].lesson.text()
    learner.press(ESCAPE)
    with qtbot.waitSignal(learner.window.routes.lesson) as opened:
        click(learner.page.rows["who-wins"].lesson)
    assert opened.args == ["flushes"]


def test_the_learner_has_their_own_face_in_a_round(learner):
    screen = practise(learner, next(iter(learner.page.rows)))
    assert screen.table.felt.faces == {0: learner.window.settings.now.face}
