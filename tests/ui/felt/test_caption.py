import pytest
from PySide6.QtCore import QPoint, QRect, QSizeF

from feltwise.ui.felt.layout import FeltLayout
from feltwise.ui.felt.read_outs import READ_OUTS
from tests.support.parties import NAMES, handed_over, party_of
from tests.support.seat import rigged
from tests.support.tour import settled
from tests.ui.felt.test_felt import assert_nothing_overlaps, pieces, solid_region

WINNING = {"holdem": "QsJs", "omaha": "QsJsAhAd"}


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
    assert_read_outs_cover_no_seat(person.table.felt)


@pytest.mark.parametrize("seats", range(2, 10))
@pytest.mark.parametrize("game", WINNING)
def test_with_larger_text_nothing_covers_a_seat(game, seats, sit, count):
    """Bets, pots, the hand's name, the verdict, the read-outs, the shot clock and the HUD."""
    if not count((game, seats) == ("omaha", 9), True):
        pytest.skip("with --long")
    board = "Ts9s8s2d2c"
    holes = " ".join([WINNING[game], *losing_holes(game, seats - 1, WINNING[game] + board)])
    deal = rigged(game, stacks=[20_000] * seats, stake=100, holes=holes, board=board)
    person = sit(deal, text_size="larger", shot_clock=60, hud=True, coach=False)
    person.play_on(lambda: person.table.turn.prompt and len(person.hand.board) == 5)
    settled()
    felt, face = person.table.felt, person.screen.shot_clock
    assert_nothing_overlaps(person)
    assert_read_outs_cover_no_seat(felt)
    clock = QRect(felt.mapFromGlobal(face.mapToGlobal(QPoint())), face.size())
    cards = [card.sceneBoundingRect().toRect() for card in person.screen.hud.cards.values()]
    assert face.isVisible() and not any(map(clock.intersects, cards))
    assert not [key for key in pieces(person) if solid_region(person, key).intersects(clock)]
    person.play_on(lambda: person.hand.over)
    assert {("verdict",), ("bet label", 0)} <= pieces(person).keys()
    assert_nothing_overlaps(person)


def losing_holes(game, players, taken):
    size = len(WINNING[game]) // 2
    left = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs" if rank + suit not in taken]
    return ["".join(left[size * each : size * (each + 1)]) for each in range(players)]


def assert_read_outs_cover_no_seat(felt):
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
