import threading
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QComboBox, QLabel, QWidget

from feltwise.bots.house.bot import HouseBot
from feltwise.control.saving.room import Room
from feltwise.control.settings import Settings
from feltwise.game.options import Options
from feltwise.game.sitting import Sitting
from feltwise.records.grades import Verdict
from feltwise.teach.coach import analysis
from feltwise.teach.explanations.explanation import Subject
from feltwise.teach.lessons.catalogue import chapters, lesson_about, lesson_opening
from feltwise.teach.lessons.course import Course
from feltwise.teach.review.grades import grades
from feltwise.ui.screens.game.another_try import AnotherTry
from feltwise.ui.screens.game.tip import TURNS_IN_SIGHT
from feltwise.ui.screens.review.moments import Moments
from feltwise.ui.widgets.hand_grid import HandGrid
from tests.support.advice import NeverCalls
from tests.support.beginners import JARGON, advice_at, tipped
from tests.support.profiles import data_folder
from tests.support.seat import click, rigged
from tests.support.sittings import calling, erratic, shoving
from tests.support.trainees import Trainee

KING_HIGH = {"stacks": [1_000] * 2, "holes": "Kd4c AsQs", "board": "Qh9s6h2s8c"}
LIMPED_TO = {"stacks": [1_000] * 3, "button": 2, "holes": "AhQh 7c2d KsKd"}


def bets_the_pot(view, style, luck):
    hand = view.hand
    if hand.board and hand.legal and not hand.legal.call:
        return hand.bet_or_raise(view.seat, hand.pot)
    return calling(view)


def topics(person):
    return [each.topic for each in person.screen.coach.explanations]


def in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def calls_down(sit, deal=KING_HIGH, **preferences):
    usual = {"coach_depth": "progress", "auto_muck": True}
    person = sit(rigged(**deal), bets_the_pot, **usual | preferences)
    person.play("cccc")
    return person


def all_words(screen):
    """Those of every tab, with the tips and what a screen reader is given."""
    widgets = [w for w in screen.findChildren(QWidget) if not w.isHidden()]
    cards = screen.coach.notes
    widgets = [w for w in widgets if w.isVisibleTo(cards) or not cards.isAncestorOf(w)]
    texts = [w.text() for w in widgets if isinstance(w, QLabel | QAbstractButton)]
    texts += [t for w in widgets for t in (w.toolTip(), w.accessibleName())]
    texts = [text for text in texts if "Lesson: " not in text]  # which is where a word is taught
    model = screen.standings.model
    headings = [model.horizontalHeaderItem(n).text() for n in range(model.columnCount())]
    assert "BB" not in headings
    return " ".join(
        [*texts, *headings, *(each.text() for each in screen.coach.depths.choices.values())]
    )


def test_three_bad_calls_with_king_high_draw_one_tip(sit, monkeypatch):
    monkeypatch.setattr(analysis, "adviser", lambda: HouseBot("expert"))
    person = calls_down(sit)
    person.until(lambda: person.screen.tip.slip)
    card = person.screen.tip
    said = card.line.accessibleName()
    assert "When you called" in said and "with king high, folding was better" in said
    assert all(map(in_sight, (card.line, card.again, card.lesson)))
    worst = max(grades(person.screen.controller.hand_seen()), key=lambda each: each.cost)
    assert (worst.at, worst.verdict) == (card.slip.judgement.at, card.slip.judgement.verdict)


def test_the_tip_goes_by_neither_the_result_nor_hidden_cards(sit):
    def tip_against(hole):
        person = calls_down(sit, KING_HIGH | {"holes": f"Kd4c {hole}"})
        person.until(lambda: person.screen.tip.slip)
        return person.screen.tip.line.text(), person.hand.stacks[person.table.step.view.seat]

    (lost, less), (won, more) = tip_against("AsQs"), tip_against("5d3c")
    assert lost == won and less < 1_000 < more


def test_sound_play_that_loses_draws_no_tip(sit):
    deal = rigged(stacks=[200] * 2, button=1, holes="AsAd 7c2d", board="7h7d2c9s3d")
    person = sit(deal, shoving, coach_depth="beginner")
    person.play("c")
    person.hand_end()
    person.until(lambda: person.screen.tip.watcher.idle)
    assert person.screen.game.needs_rebuy and person.screen.tip.isHidden()


def test_a_late_tip_holds_nothing_up_and_outlasts_the_next_deal(sit, monkeypatch):
    go = threading.Event()

    class Slow(NeverCalls):
        def advise(self, turn, also=None):
            if also:
                go.wait(20)
            return super().advise(turn, also)

    monkeypatch.setattr(analysis, "adviser", Slow)
    person = calls_down(sit)
    person.play_on(lambda: person.hand_number == 2)
    person.turn()
    card = person.screen.tip
    assert card.isHidden() and not card.watcher.idle
    person.table.tabs.setCurrentIndex(1)
    go.set()
    person.until(lambda: card.isVisible() and advice_at(person))
    assert card.title.text() == "A tip from hand 1"
    assert in_sight(card) and in_sight(person.screen.coach.notes.showing[0])
    monkeypatch.setattr(card.watcher, "follow", lambda cue: None)  # no newer one takes its place
    shown = []
    person.table.turn.answered.connect(lambda: shown.append(card.isVisible()))
    person.play_on(card.isHidden)
    assert shown[:TURNS_IN_SIGHT] == [True] * TURNS_IN_SIGHT


def test_trying_again_is_off_the_record_and_leads_back_to_the_game(open_window):
    person = tipped(open_window)
    person.press("n")
    person.turn()
    game, prompt = person.screen.controller, person.table.turn.prompt
    before = game.sitting, person.window.room.bankroll
    click(person.screen.tip.again)
    again = person.window.top
    assert isinstance(again, AnotherTry) and game.pauses
    assert again.table.turn.prompt.view == person.screen.tip.slip.judgement.view
    for key, title in (("c", "Not yet"), ("f", "Well played")):
        person.press(key)
        person.until(lambda: again.judgement)
        assert again.notes.showing[0].explanation.title == title
        person.press("t" if again.judgement.verdict >= Verdict.MISTAKE else "n")
    assert person.window.top is person.screen and not game.pauses
    assert (game.sitting, person.window.room.bankroll) == before
    assert person.table.turn.prompt is prompt
    person.press("t")
    person.press(Qt.Key.Key_Escape)
    assert person.window.top is person.screen


def test_tips_are_turned_off_on_the_card_and_on_in_settings(open_window):
    person = tipped(open_window)
    card, stored = person.screen.tip, person.window.context.profile.settings
    person.click("No more tips")
    assert card.isHidden() and not card.watcher.watching and not Settings(stored).now.tips
    person.click("Settings")
    person.tick(next(b for b in person.dialog.findChildren(QCheckBox) if "tip" in b.text()))
    assert card.watcher.watching


@pytest.mark.parametrize("how", [{"coach_depth": "prices"}, {"tips": False}, {"coach": False}])
def test_only_a_beginner_who_wants_them_gets_tips(sit, monkeypatch, how):
    monkeypatch.setattr(analysis, "adviser", NeverCalls)
    person = calls_down(sit, **how)
    person.hand_end()
    assert person.screen.tip.watcher.idle and person.screen.tip.isHidden()


@pytest.mark.parametrize("game", ["holdem", "omaha", "short-deck", "pineapple", "sit-and-go"])
def test_no_jargon_is_anywhere_on_a_beginners_table(sit, game, count):
    options = replace(Options.usual(game), seats=6 if game == "sit-and-go" else 3)
    person = sit(Sitting.begin(options, "You", seed=5), erratic, coach_depth="progress")
    for chapter in ((), chapters()[:3]):
        for each in chapter:
            Course(person.window.context.profile).award(each, 1)
        person.window.settings.change()
        for _turn in range(count(2, 60)):
            person.play_on(lambda: person.table.turn.prompt or person.table.overlay)
            person.until(lambda: advice_at(person) or not person.hand.legal)
            assert not JARGON.findall(all_words(person.screen))
            assert not person.screen.findChild(HandGrid)
            if person.hand.legal:
                assert all(map(in_sight, person.screen.coach.notes.showing[:1]))
            asked = person.table.turn.prompt
            person.play_on(lambda asked=asked: not asked or person.table.turn.prompt is not asked)


def test_the_depth_follows_the_lessons_until_it_is_chosen(sit):
    person = sit(rigged(**LIMPED_TO), coach_depth="progress")
    coach, course = person.screen.coach, Course(person.window.context.profile)
    person.until(lambda: advice_at(person))
    assert topics(person) == [Subject.HINT, Subject.CHOICES, Subject.HOLDING]
    assert all(map(in_sight, coach.notes.showing))
    person.click_in(person.bar, person.bar.why.text())
    assert topics(person)[-1] is Subject.MINIMUM

    for stage, shown, absent in (("prices", "PRICE", "RANGE"), ("ranges", "RANGE", "CHOICES")):
        person.window.routes.reference.emit("")
        course.finish(lesson_opening(stage).id)
        person.window.top.done.emit()
        person.until(lambda shown=shown: Subject[shown] in topics(person))
        assert not {Subject[absent], Subject.HINT} & set(topics(person))

    coach.depths.choices["beginner"].trigger()
    person.until(lambda: advice_at(person))
    assert Settings(person.window.context.profile.settings).now.coach_depth == "beginner"
    person.click("Settings")
    [menu] = [m for m in person.dialog.findChildren(QComboBox) if m.currentText() == "Plain advice"]
    person.qtbot.keyClick(menu, Qt.Key.Key_Down)
    assert coach.depths.choices["prices"].isChecked() and not coach.learner.beginner


def test_a_key_meant_for_the_table_changes_nothing_in_settings(sit):
    person = sit(rigged(**LIMPED_TO))
    person.click("Settings")
    before = person.window.settings.now
    person.qtbot.keyClick(person.dialog.focusWidget(), Qt.Key.Key_F)
    assert person.window.settings.now == before and person.dialog


def test_the_grid_is_explained_the_first_time_only(sit):
    def grid(person):
        cards = (n for n in person.screen.coach.notes.showing if n.isVisible())
        return next((n for n in cards if n.explanation.topic is Subject.RANGE), None)

    person = sit(rigged(**LIMPED_TO), grid_explained=False)
    person.until(lambda: person.window.settings.now.grid_explained, 4_000)
    person.play("c")
    person.until(lambda: person.hand.board and person.table.turn.prompt and grid(person))
    told = grid(person).explanation
    assert "pairs on the diagonal" in told.text and told.lesson == lesson_about("grid").id
    person.until(lambda: in_sight(grid(person).lesson), 2_000)
    person.play_on(
        lambda: person.hand_number == 2 and person.hand.board and person.table.turn.prompt
    )
    person.until(lambda: grid(person))
    assert not grid(person).explanation.text


def test_who_trains_before_any_lesson_has_every_figure_at_once(open_window):
    trainee = Trainee(open_window(coach_depth="progress"))
    panel = trainee.begin("opening").panel
    trainee.answer(right=False)
    assert panel.chart.isVisible() and panel.choices.isVisible() and not panel.more.isVisible()


def test_the_trainer_gives_a_beginner_the_figures_only_on_request(open_window):
    trainee = Trainee(person := open_window(coach_depth="beginner"))
    panel = trainee.begin("opening").panel
    trainee.answer(right=False)
    assert " is better: " in panel.reply.text() and not JARGON.search(panel.aloud.split(": ")[-1])
    assert not (panel.chart.isVisible() or panel.choices.isVisible())
    person.click("Show the figures  ›")
    assert panel.chart.isVisible() and panel.choices.isVisible()


def test_a_beginners_report_gives_plain_reasons_and_says_what_bb_is(open_window):
    person = tipped(partial(open_window, room=Room.open(data_folder())))
    person.click("Leave")
    person.until(lambda: getattr(person.window.top, "complete", False))
    report = person.window.top
    [worst] = report.found.costliest
    moments = report.findChild(Moments)
    person.until(lambda: moments.reason(worst))
    assert moments.reason(worst).startswith("Folding is better: ")
    assert report.luck.isHidden() and report.rating.isHidden()
    assert any(each.text().startswith("BB is") for each in report.findChildren(QLabel))


def test_the_table_keeps_to_what_a_beginner_knows_and_sets_the_advised_size(sit):
    deal = rigged(stacks=[1_000] * 2, button=1, holes="7c2d AsQs", board="7h7d2c9s3d")
    person = sit(deal, calling, coach_depth="progress")
    person.play("c")
    assert person.chair(0).position is None
    for _street in range(3):
        person.turn()
        person.until(lambda: advice_at(person))
        if (told := advice_at(person).title.removeprefix("Advice: ")).startswith("bet"):
            break
        person.press("c")
    assert person.offers[-1].lower() == told


def test_a_kicker_is_not_named_before_its_lesson(sit):
    deal = rigged(stacks=[1_000] * 2, button=1, holes="AcKd 7s2h", board="Ah9d4c8s3d")
    person = sit(deal, calling, coach_depth="progress")
    person.play("c")
    person.until(lambda: person.hand.board and person.table.turn.prompt)
    assert person.bar.hand_name.text() == "Pair of aces"
