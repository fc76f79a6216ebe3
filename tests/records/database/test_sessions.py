"""Sessions, and the searches that came with them."""

from datetime import UTC, datetime, time

import pytest

from feltwise.records.database.hero_actions import HeroAction
from feltwise.records.database.library import Library
from feltwise.records.database.names import say
from feltwise.records.database.search import Search
from feltwise.records.database.sessions import StoredFinish, sessions
from feltwise.records.statistics.hands import results_of
from tests.support.libraries import ACES_CRACKED, import_all, phh_hand

CHECK_RAISE = "p2 cbr 6, p1 cc, d db Kh7c2d, p1 cc, p2 cbr 6, p1 cbr 20, p2 f"


def at(minute, actions="p2 f", **fields):
    when = {"year": 2024, "month": 5, "day": 1, "time": time(*divmod(minute, 60))}
    return phh_hand(minute, actions, **{"_hero": 1} | when | fields)


def minutes(folder, search):
    library = Library(folder)
    return sorted(int(row.number) for row in library.rows(library.find(search)))


def listed(folder):
    found = sessions(folder, 1)
    assert [each.hands for each in found] == [len(minutes(folder, each.search)) for each in found]
    return [minutes(folder, each.search) for each in found]


def test_cash_hands_part_at_a_long_gap_and_join_when_it_is_filled(tmp_path):
    import_all(tmp_path, [at(62), at(1), at(31, table="another"), at(200)])
    assert listed(tmp_path) == [[200], [62], [1, 31]]
    import_all(tmp_path, [at(45)])
    assert listed(tmp_path) == [[200], [1, 31, 45, 62]]
    assert [each.hands for each in sessions(tmp_path, 1, most=1, skip=1)] == [4]


def test_other_money_and_each_tournament_are_apart_and_a_watched_hand_is_in_none(tmp_path):
    finish = {"_buy_in": 5, "_finishes": [{"player": 1, "place": 2, "prize": 7}]}
    hands = [at(1), at(2, currency="USD"), at(3, _tournament="a"), at(4, _tournament="b")]
    import_all(tmp_path, [*hands, at(5, _hero=0), at(300, _tournament="a", **finish)])
    assert listed(tmp_path) == [[3, 300], [4], [2], [1]]
    assert [each.finish for each in sessions(tmp_path, 1)] == [
        StoredFinish(2, 500, 700, None),
        *[None] * 3,
    ]


def test_a_sessions_result_follows_deleting_and_who_the_hero_is(tmp_path):
    higher = {"blinds_or_straddles": [2, 4], "min_bet": 4}
    import_all(tmp_path, [at(1), at(2, ACES_CRACKED), at(3, **higher)])
    [session] = sessions(tmp_path, 1)
    assert (session.net, session.net_big_blinds, session.big_blinds) == (-9700, -49, (200, 400))
    nets, adjusted, big_blinds, *_more = results_of(tmp_path, session.search)
    assert (nets, big_blinds) == ([100, -10_000, 200], [200, 200, 400])
    assert 6000 < adjusted[1] < 6500  # aces win about 81% against kings
    Library(tmp_path).delete([2])
    say(tmp_path, {"Bob": True})
    assert [(each.hands, each.net) for each in sessions(tmp_path, 1)] == [(2, -300)]
    Library(tmp_path).delete([1, 3])
    assert sessions(tmp_path, 1) == Library(tmp_path).stakes() == []


@pytest.mark.parametrize(
    ("search", "found"),
    [
        (Search(action=HeroAction.PUT_MONEY_IN), [2, 3, 4]),
        (Search(action=HeroAction.RAISED | HeroAction.THREE_BET), [4]),
        (Search(action=HeroAction.SAW_FLOP), [2, 3]),
        (Search(action=HeroAction.CHECK_RAISED), [3]),
        (Search(action=HeroAction.BET), [3]),
        (Search(action=HeroAction.ALL_IN), [2]),
        (Search(action=HeroAction.FOLDED), [5]),
        (Search(big_blind=400), [5]),
        (Search(since=datetime(2024, 5, 1, 0, 4, tzinfo=UTC)), [4, 5]),
        (Search(before=datetime(2024, 5, 1, 0, 2, tzinfo=UTC)), [1]),
        (Search(hands=[1, 2], won=True), [1]),
        (Search(hands=[]), []),
    ],
)
def test_searches(tmp_path, search, found):
    hands = [at(1), at(2, ACES_CRACKED), at(3, CHECK_RAISE), at(4, "p2 cbr 6, p1 cbr 20, p2 f")]
    import_all(tmp_path, [*hands, at(5, "p2 cbr 9, p1 f", blinds_or_straddles=[2, 4], min_bet=4)])
    assert minutes(tmp_path, search) == found
