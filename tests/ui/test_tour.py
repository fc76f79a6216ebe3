import pytest

from tests.support import audit
from tests.support.tour import ROUTES, sights

LOOKS = {
    "usual": {},
    # The smallest window in which the text has its full size.
    "larger": {
        "text_size": "larger",
        "high_contrast": True,
        "size": (1200, 640),
        "big_blinds": True,
    },
}


@pytest.fixture(scope="module")
def kinds_seen():
    """The focus is looked at once for each kind of control, in each look."""
    return {look: set() for look in LOOKS}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("route", ROUTES)
def test_every_control_is_whole_named_reached_and_shows_its_focus(
    route, look, open_window, tmp_path, kinds_seen, monkeypatch
):
    faults, plates = {}, audit.note_plates(monkeypatch)
    for sight, window in sights(route, open_window, tmp_path, **LOOKS[look]):
        found = [*audit.clipped(window), *audit.unnamed(window), *audit.unreached(window)]
        found += [*audit.faulty_keys(window), *audit.two_meanings(window, plates)]
        found += audit.unmarked_by_focus(window, kinds_seen[look])
        for fault in found:
            faults.setdefault(fault, sight)
    assert not faults, "\n".join(f"{sight}: {fault}" for fault, sight in faults.items())


def test_the_audit_tells_the_seat_from_the_unit():
    both = ["101.5 BB BB", "BB calls 1.5 BB", "BB | +3 BB", "BB: Hands 40, bb/100 +50"]
    one = ["101.5 BB Big", "BB against CO", "Raise to 2.5 BB, values in BB", "2.05M BB"]
    assert [line for line in both + one if audit.means_both(line)] == both
