from threading import Event

import pytest

from feltwise.base.work import Cancelled, in_lots, stop_if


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
