from collections import Counter
from random import Random

from feltwise.profile import Profile
from feltwise.records.progress import ProgressFile
from feltwise.rules.variants import HOLDEM, OMAHA, SHORT_DECK
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.asking.posed import Mark
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.drills.mastery import DrillProgress, Mastery
from feltwise.teach.drills.round import DrillRound
from feltwise.teach.drills.topic import EASY, HARD, MIDDLING


def answer(training, results, topics=("who-wins",), game=None, level=MIDDLING):
    picks = []
    for right in results:
        picks.append(training.pick(topics, game, level))
        training.record(picks[-1], right)
    return picks


def test_a_miss_comes_back_with_new_cards_until_it_is_right_twice():
    picks = answer(DrillProgress(Profile.usual(), Random(1)), [False] + [True] * 20, list(DRILLS))
    again = [turn for turn, pick in enumerate(picks) if pick.again]
    assert again == [3, 10]
    assert {picks[turn][:3] for turn in again} == {picks[0][:3]}
    assert len({pick.seed for pick in picks}) == len(picks)


def test_missing_it_again_starts_over_even_in_a_later_sitting():
    first = answer(DrillProgress(Profile.usual(), Random(1)), [False, True, True, False])
    later = answer(DrillProgress(Profile.usual(), Random(2)), [True] * 3)
    assert [pick.again for pick in first + later] == [False] * 3 + [True, False, False, True]


def test_a_right_answer_that_comes_too_soon_mends_nothing():
    training = DrillProgress(Profile.usual(), Random(1))
    (missed,) = answer(training, [False])
    training.record(missed, right=True)
    training.record(missed, right=True)
    assert training.pick(["who-wins"], None, MIDDLING).again


def test_mastery_takes_eighteen_of_the_last_twenty_and_nothing_to_review():
    training, levels = DrillProgress(Profile.usual(), Random(1)), []
    for results in ([], [True] * 11, [True], [True] * 6, [True] * 9 + [False], [True] * 10):
        answer(training, results)
        levels.append(DrillProgress(Profile.usual(), Random()).mastery("who-wins").level)
    assert levels == ["Not started", "Learning", "Good", "Mastered", "Good", "Mastered"]
    assert training.mastery("outs") == Mastery()


def test_weak_topics_and_tricky_cases_come_up_more():
    training = DrillProgress(Profile.usual(), Random(1))
    answer(training, [True] * 20, ["outs"])
    picks = [training.pick(["outs", "who-wins"], None, MIDDLING) for _ in range(1_000)]
    topics, cases = Counter(p.topic for p in picks), Counter(p.case for p in picks)
    assert topics["who-wins"] > 4 * topics["outs"] > 0
    assert cases["kicker"] > 1.5 * cases["flushes"] > 0


def test_a_chosen_game_is_kept_to_except_by_a_topic_that_it_lacks():
    training = DrillProgress(Profile.usual(), Random(1))
    assert answer(training, [False], ["pot-limit"], SHORT_DECK)[0].variant is OMAHA
    picks = answer(training, [True] * 40, list(DRILLS), SHORT_DECK)
    assert {pick.variant for pick in picks} == {SHORT_DECK}
    assert {pick.topic for pick in picks} == DRILLS.keys() - {"pot-limit", "discard"}


def round_of_ten(training, topics, game=None, wrong=()):
    round, picks = DrillRound(topics, game, training, 10), []
    for place in range(round.length):
        round.dealing()
        picks.append(round.pick)
        round.keep(Mark(None, Feedback(place not in wrong), ""))
    return picks


def levels(picks):
    return [DRILLS[pick.topic].cases[pick.case].level for pick in picks]


def test_a_round_of_ten_goes_from_easy_to_hard():
    training = DrillProgress(Profile.usual(), Random(1))
    for topics in (list(DRILLS), *([key] for key in DRILLS if len(DRILLS[key].cases) > 2)):
        picks = round_of_ten(training, topics, HOLDEM)
        assert levels(picks) == [EASY] * 3 + [MIDDLING] * 4 + [HARD] * 3, topics
    assert {pick.variant for pick in round_of_ten(training, list(DRILLS))[:3]} == {HOLDEM}


def test_a_hard_miss_waits_for_the_hard_end_of_the_next_round():
    training = DrillProgress(Profile.usual(), Random(1))
    missed = round_of_ten(training, ["who-wins"], wrong=[9])[9]
    picks = round_of_ten(training, ["who-wins"])
    assert [(place, it.case) for place, it in enumerate(picks) if it.again] == [(7, missed.case)]


def test_every_case_leaves_another_to_follow_it():
    for topic in DRILLS.values():
        for game in topic.games:
            assert sum(game in case.games for case in topic.cases.values()) > 1


def test_entries_that_this_release_does_not_know_do_no_harm():
    misses = [{"case": "later", "game": "holdem", "due": 0, "mended": 0}, 7]
    ProgressFile(Profile.usual(), "drills").save(
        {"who-wins": {"asked": 2, "recent": [1, 0], "misses": misses}, "outs": "?", "razz": 1}
    )
    training = DrillProgress(Profile.usual(), Random(1))
    assert training.mastery("who-wins") == Mastery(2, (True, False))
    answer(training, [True], ["outs"])
    assert ProgressFile(Profile.usual(), "drills").entries["razz"] == 1
