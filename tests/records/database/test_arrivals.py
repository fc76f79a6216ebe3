"""An import that other processes share stores what one process would."""

from concurrent.futures import Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool

import pytest

from feltwise.records.database import arrivals, importing
from feltwise.records.formats import pieces
from tests.support.libraries import phh_hand, write_hands
from tests.support.site_hands import five_card_omaha, site_hands
from tests.support.sittings import query


class Dying(ThreadPoolExecutor):
    def submit(self, *_work):
        (sent := Future()).set_exception(BrokenProcessPool())
        return sent


@pytest.mark.parametrize("helpers", [arrivals.start_helpers, Dying])
def test_the_hands_the_skips_and_their_order_are_the_same(tmp_path, monkeypatch, helpers):
    (files := tmp_path / "in").mkdir()
    text = site_hands(*range(20)) + five_card_omaha(99) + site_hands(*range(15, 30))
    (files / "a.txt").write_text(text, "utf-8-sig", newline="\r\n")
    (files / "b.txt").write_text(site_hands(*range(30, 34)), "utf-16")
    write_hands(files / "c.phhs", [phh_hand(n, "p9 f" if n == 25 else "p2 f") for n in range(30)])
    monkeypatch.setattr("feltwise.records.database.arrivals.cores", lambda: 2)
    monkeypatch.setattr(importing, "WORTH_SHARING", 0)
    monkeypatch.setattr(arrivals, "start_helpers", helpers)
    for module in (pieces, arrivals):
        monkeypatch.setattr(module, "PIECE_SIZE", 3_000)

    def outcome(spread):
        folder, skips = tmp_path / str(spread), []
        imported = importing.import_hands(folder, [files], skipped=skips.append, spread=spread)
        hands = query(folder, "SELECT id, number, actions, details FROM hands")
        seats = query(folder, "SELECT hand, ledger, net, entries FROM seats")
        return imported, [bad.message for bad in skips], hands, seats

    shared = outcome(True)
    assert shared == outcome(False)
    assert shared[0] == importing.Imported(added=63, repeated=5, skipped=2)
