"""The tour in a long pseudo-language, where any English that is left came round the catalogue,
and in every real language with larger text."""

import pytest

from tests.support import audit
from tests.support.languages import OFFERED, PSEUDO, every_window_in
from tests.support.strays import note_painted, strays
from tests.support.tour import ROUTES, sights


@pytest.mark.parametrize("route", ROUTES)
def test_nothing_is_english_or_clipped(route, open_window, tmp_path, monkeypatch, count):
    if route not in count(["table"], ROUTES):
        pytest.skip("the whole tour needs --long")
    every_window_in(PSEUDO, monkeypatch)
    faults, painted = {}, note_painted(monkeypatch)
    for sight, window in sights(route, open_window, tmp_path):
        for fault in (*strays(window, painted), *audit.clipped(window), *audit.sideways(window)):
            faults.setdefault(fault, sight)
    if faults:
        pytest.fail("\n".join(f"{sight}: {fault}" for fault, sight in faults.items()), False)


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("code", OFFERED)
def test_larger_text_fits_the_smallest_window(
    code, route, open_window, tmp_path, monkeypatch, count
):
    if count(True, False):
        pytest.skip("with --long")
    every_window_in(code, monkeypatch)
    faults = {}
    for sight, window in sights(route, open_window, tmp_path, text_size="larger", size=(1024, 640)):
        for fault in (*audit.clipped(window), *audit.sideways(window)):
            faults.setdefault(fault, sight)
    assert not faults, "\n".join(f"{sight}: {fault}" for fault, sight in faults.items())
