import pytest
from PySide6.QtCore import QSizeF

from feltwise.ui.felt.layout import FeltLayout
from feltwise.ui.felt.read_outs import READ_OUTS
from tests.support.parties import NAMES, handed_over, party_of
from tests.support.seat import rigged


@pytest.mark.parametrize("room", [(775, 470), (775, 900), (1_500, 470), (912, 553)])
def test_there_is_room_between_the_seats_at_any_table(room):
    for chairs in range(2, 11):
        for hole_cards in (2, 3, 4):
            layout = FeltLayout(QSizeF(*room), chairs, hole_cards)
            box = layout.between_the_seats().adjusted(0.1, 0.1, -0.1, -0.1)
            assert box.width() > 300 and box.width() * box.height() > 60_000
            assert not any(box.intersects(p) for c in range(chairs) for p in layout.seat_parts(c))


@pytest.mark.parametrize("look", [{}, {"text_size": "larger"}, {"size": (1920, 1080)}])
def test_the_longest_read_outs_cover_no_seat(look, sit, count):
    if "text_size" not in look and count(True, False):
        pytest.skip("with --long")
    party = party_of(9, names=[f"{name} Maximiliano-Wolf" for name in NAMES])
    person = sit(rigged("omaha", stacks=[98_765_432] * 9, party=party), **look)
    handed_over(person)
    person.press("v")
    felt = person.table.felt
    items = felt.stage._items.items()
    seats = [it.sceneBoundingRect() for key, it in items if key[0] in ("plate", "hole", "tag")]
    for read_out in READ_OUTS.values():
        felt.read_out(read_out)
        box = felt.caption.geometry()
        assert felt.rect().contains(box) and box.height() >= felt.caption.heightForWidth(
            box.width()
        )
        unshadowed = (seat.adjusted(6, 6, -6, -6) for seat in seats)
        assert not any(seat.intersects(box) for seat in unshadowed)
