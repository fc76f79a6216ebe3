import pytest

from tests.support import audit
from tests.support.tour import ROUTES, sights

LOOKS = {
    "usual": {},
    # The smallest window in which the text has its full size.
    "larger": {"text_size": "larger", "high_contrast": True, "size": (1200, 640)},
}


@pytest.fixture(scope="module")
def kinds_seen():
    """The focus is looked at once for each kind of control, in each look."""
    return {look: set() for look in LOOKS}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("route", ROUTES)
def test_every_control_is_whole_named_reached_and_shows_its_focus(
    route, look, open_window, tmp_path, kinds_seen
):
    faults = {}
    for sight, window in sights(route, open_window, tmp_path, **LOOKS[look]):
        found = [*audit.clipped(window), *audit.unnamed(window), *audit.unreached(window)]
        found += audit.faulty_keys(window)
        found += audit.unmarked_by_focus(window, kinds_seen[look])
        for fault in found:
            faults.setdefault(fault, sight)
    assert not faults, "\n".join(f"{sight}: {fault}" for fault, sight in faults.items())
