import pytest

from feltwise.rules.positions import positions
from tests.support.hands import DEEP, table


def named(seats, **options):
    return " ".join(position.value for position in positions(table([DEEP] * seats, **options)))


@pytest.mark.parametrize(
    "names",
    [
        "BB BTN",
        "SB BB BTN",
        "SB BB UTG BTN",
        "SB BB UTG CO BTN",
        "SB BB UTG HJ CO BTN",
        "SB BB UTG LJ HJ CO BTN",
        "SB BB UTG UTG+1 LJ HJ CO BTN",
        "SB BB UTG UTG+1 UTG+2 LJ HJ CO BTN",
        "SB BB UTG UTG+1 UTG+2 UTG+3 LJ HJ CO BTN",
    ],
)
def test_two_to_ten_seats(names):
    assert named(len(names.split())) == names


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"blinds": [100]}, "BB UTG CO BTN"),
        ({"blinds": [0, 100]}, "SB BB UTG BTN"),
        ({"dead_button": True}, "SB BB UTG CO"),
        ({"blinds": [100], "dead_button": True}, "BB UTG HJ CO"),
        ({"blinds": [50, 100, 200]}, "SB BB UTG BTN"),
        ({"blinds": [0, 0, 0, 100]}, "UTG HJ CO BTN"),
        ({"blinds": [0, 100]}, "UTG BTN"),
    ],
)
def test_dead_blinds_a_dead_button_and_other_formats(options, names):
    assert named(len(names.split()), **options) == names


@pytest.mark.parametrize("blinds", [[], [100], [50, 100]])
def test_every_seat_has_a_name_of_its_own(blinds):
    for seats, dead in [*((n, False) for n in range(2, 11)), *((n, True) for n in range(3, 10))]:
        assert len(set(named(seats, blinds=blinds, dead_button=dead).split())) == seats
