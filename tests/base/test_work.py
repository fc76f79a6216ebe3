from threading import Event

import pytest

from feltwise.base.work import Cancelled, by_weight, in_lots, stop_if


def test_lots_hold_everything_once_and_tell_how_far_they_are():
    shares = []
    assert list(in_lots("abcde", 2, progress=shares.append)) == ["ab", "cd", "e"]
    assert shares == [0, 0.4, 0.8]


def test_cancelling_ends_the_lots_and_stops_other_work():
    cancel = Event()
    lots = in_lots("abcde", 2, cancel)
    assert next(lots) == "ab"
    stop_if(cancel)
    cancel.set()
    assert list(lots) == []
    with pytest.raises(Cancelled):
        stop_if(cancel)


def test_a_lot_ends_with_the_item_that_makes_it_heavy_enough():
    lots = by_weight(["a", "bb", "cccccc", "d", "e"], len, 3)
    assert list(lots) == [["a", "bb"], ["cccccc"], ["d", "e"]]
    assert list(by_weight([], len, 3)) == []


def test_the_items_before_a_failure_still_make_a_lot():
    lots = by_weight(map(int, "12x3"), abs, 100)
    assert next(lots) == [1, 2]
    with pytest.raises(ValueError, match="'x'"):
        next(lots)
