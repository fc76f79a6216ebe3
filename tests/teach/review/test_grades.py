from dataclasses import replace

import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.house.reading import forget_the_board
from feltwise.records.database.sources import OWN_SITE
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import Record, TournamentFacts
from feltwise.records.units import Units
from feltwise.rules.actions import Call, Raise
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Move
from feltwise.rules.retelling import wager_of
from feltwise.teach.coach import analysis
from feltwise.teach.review.grades import Grade, decisions, gradable, grade_at, grades, rows
from feltwise.teach.review.remarks import explanation, headline, remark
from feltwise.words.voice import Voice
from tests.support.advice import acted, advice, view_of
from tests.support.hands import DEEP, play

VOICE = Voice(["Ines", "Me"], you=1)


def record(actions, holes="KsKd AhQh", board="Kh7h2c9s3d", **facts):
    hand = play([DEEP] * 2, actions, holes=holes, board=board)
    return Record("a hand", ("Ines", "Me"), Units(), hand, **({"hero": 1} | facts))


def graded(action, choices):
    facing = record("call, raise 400")
    hand = facing.hand
    return Grade(view_of(hand), acted(hand, action), advice(hand, choices, error=20), facing)


@pytest.fixture
def asked(monkeypatch):
    """Each turn and action that a quick coach is asked about."""
    asked = []

    class Noting(HouseBot):
        def advise(self, turn, also=None):
            asked.append((turn, also))
            return super().advise(turn, also)

    monkeypatch.setattr(analysis, "adviser", Noting)
    return asked


def test_a_mistake_names_the_better_play_and_its_cost():
    grade = graded(Call(1), {"fold": (1, 0), "call": (0, -250)})
    assert headline(grade, VOICE) == "Call 300. Better: fold"
    assert explanation(grade, VOICE).text == (
        f"On average, calling 300 gives up about 2.5 BB to folding. {remark(grade, VOICE)}"
    )


def test_neither_hidden_cards_nor_later_ones_change_a_grade(asked):
    actions = "raise 300, call, bet 400, call, check down, show down"
    one, other = record(actions), record(actions, holes="6c5c AhQh", board="Kh7h2cJhJd")
    first, second = list(grades(one)), list(grades(other))
    assert [wager_of(grade.done) for grade in first[:2]] == [Raise(1, 300), Call(1)]
    assert [(g.view, g.advice) for g in first[:2]] == [(g.view, g.advice) for g in second[:2]]
    assert [also for _, also in asked[:2]] == [Raise(1, 300), Call(1)]
    assert all(UNKNOWN in turn.view.hand.holes[0] for turn, _ in asked)
    assert [one.hand.events[grade.at].seat for grade in first] == [1] * 4


def test_a_grade_does_not_depend_on_what_was_graded_before(monkeypatch):
    monkeypatch.setattr(analysis, "adviser", lambda: HouseBot("quick-expert"))
    played = record("raise 270, call, check, bet 230, call, check, bet 700, fold")
    in_order = [grade.advice.choices for grade in grades(played)]
    for at, choices in reversed([*zip(decisions(played), in_order, strict=True)]):
        forget_the_board()
        assert grade_at(played, at).advice.choices == choices


def test_what_was_done_for_the_player_is_not_graded(asked):
    played = record("call, raise 400, fold")
    left = replace(played, automatic=frozenset({(1, 1)}))
    assert [row.played for row in rows(played)] == [Move.CALL, Move.FOLD]
    assert [row.played for row in rows(left)] == [Move.CALL]


def test_only_a_right_fold_at_the_first_turn_is_left_out_of_accuracy(asked):
    [right], [wrong] = (rows(record("fold", holes=f"KsKd {hole}")) for hole in ("3c2d", "AhAd"))
    assert (right.accuracy, right.cost, right.pot, right.best) == (None, 0, 1.5, Move.FOLD)
    assert wrong.accuracy < 0.1 and wrong.cost > 5 and wrong.best is not Move.FOLD


def test_only_our_own_tournaments_have_known_prizes(asked):
    ours = record("fold", site=OWN_SITE, table_size=6, tournament=TournamentFacts("1"))
    [_], [imported] = grades(ours), grades(replace(ours, site="PokerStars"))
    assert [turn.prizes for turn, _ in asked] == [(65, 35), ()]
    assert explanation(imported, VOICE).text.endswith("this counts chips alone.")


def test_a_hand_with_no_hero_cannot_be_graded():
    assert gradable(record("fold")) and not gradable(record("fold", hero=None))


def test_every_real_decision_is_graded_and_put_in_words(shared_hands, asked):
    hands = (each for each in HandFiles([shared_hands / "pokerstars"]) if isinstance(each, Record))
    found = [grade for each in filter(gradable, hands) for grade in grades(each)]
    assert len(found) > 20 and None not in found
    for grade in found:
        voice = Voice(grade.record.players, grade.record.units.text, grade.record.hero)
        assert remark(grade, voice).endswith(".")
        assert sum(row.played for row in explanation(grade, voice).figure.rows) == 1
