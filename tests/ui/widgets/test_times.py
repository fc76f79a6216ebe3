import time

import pytest

from feltwise.ui.widgets.times import when
from tests.support.files import phh
from tests.support.replays import read


@pytest.fixture
def in_los_angeles():
    if not hasattr(time, "tzset"):
        pytest.skip("The zone cannot be changed here.")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "PST8")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ("month = 6\nday = 22", "22 Jun 2023"),
        ("month = 6\nday = 22\ntime_zone = 'Asia/Tokyo'", "22 Jun 2023"),
        ("", "2023"),
        ("month = 6\nday = 22\ntime = 03:30:00", "21 Jun 2023 19:30"),
    ],
)
def test_only_a_record_with_a_time_moves_with_the_zone(in_los_angeles, tmp_path, fields, shown):
    assert when(read(tmp_path, f"{phh()}\nyear = 2023\n{fields}").played_at) == shown
