import pytest

from tests.support import audit
from tests.support.tour import ROUTES, sights


@pytest.mark.parametrize("route", ROUTES)
def test_every_control_is_named_reached_and_whole(route, open_window, tmp_path):
    faults = {}
    for sight, window in sights(route, open_window, tmp_path):
        for check in (audit.clipped, audit.unnamed, audit.unreached):
            for fault in check(window):
                faults.setdefault(fault, sight)
    assert not faults, "\n".join(f"{sight}: {fault}" for fault, sight in faults.items())
