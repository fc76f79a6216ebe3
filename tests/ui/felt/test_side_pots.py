"""Each pot is a pile of its own, on a felt as small as any window leaves."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QBitmap, QRegion
from PySide6.QtWidgets import QLabel

from feltwise.game import pace
from feltwise.rules import events as ev
from feltwise.teach.lessons.scene import Scene
from feltwise.ui.felt.seats_model import SeatsModel
from feltwise.ui.felt.view import FeltView
from feltwise.ui.theme import load_fonts, size

NAMES = ["You", "Ines", "Kofi", "Yuna", "Hugo", "Mei", "Otto", "Lola", "Finn", "Tom"]
DEEP = 90_000


def all_in(stacks, game="holdem"):
    """Everyone else calls the short stacks, and then they bet on among themselves."""
    players = ", ".join(f"{name} {stack}" for name, stack in zip(NAMES, stacks, strict=False))
    scene = Scene.read({"players": players, "game": game, "big_blind": 20_000}, None).played("deal")
    while scene.hand.legal:
        legal, bet = scene.hand.legal, scene.hand.betting.bet
        stay = "call" if legal.call else "check"
        scene = scene.played("bet 20000" if legal.raise_to and not bet else stay)
    return scene.played("show down")


@pytest.fixture
def show(qtbot):
    load_fonts()
    seats = SeatsModel()
    felt = FeltView(seats)
    qtbot.addWidget(felt)
    felt.setFrameShape(felt.Shape.NoFrame)
    felt.resize(size("felt_area").toSize())
    felt.show()

    def shown(scene, hand, moving=False):
        seats.show(scene.table, scene.view(hand))
        felt.animate(hand.events[-1], pace.of_step(hand)) if moving else felt.draw()
        return felt

    return shown


def steps_to(scene, kind):
    pairs = zip(scene.seen, scene.seen[1:], strict=False)
    return [(before, hand) for before, hand in pairs if isinstance(hand.events[-1], kind)]


def covered(piece):
    image = piece.art.toImage().createAlphaMask(Qt.ImageConversionFlag.ThresholdAlphaDither)
    corner = piece.at.toPoint() - QPoint(image.width() // 2, image.height() // 2)
    return QRegion(QBitmap.fromImage(image)).translated(corner)


@pytest.mark.parametrize("seats", range(3, 11))
def test_no_pot_covers_anything_from_the_first_to_the_most_there_can_be(show, seats, count):
    if not count(seats in (6, 10), True):
        pytest.skip("with --long")
    clashes = set()
    for short in sorted({1, min(2, seats - 2), seats - 2}):
        stacks = [1_135 * (place + 1) for place in range(short)] + [DEEP] * (seats - short)
        for turn in range(0, seats, count(seats // 2, 1)):
            scene = all_in(stacks[turn:] + stacks[:turn], "omaha")
            bets = [before for before, _hand in steps_to(scene, ev.Gathered)][-1:]
            for hand in (*bets, *(hand for _before, hand in steps_to(scene, ev.Awarded))):
                felt = show(scene, hand)
                regions = {key: covered(piece) for key, piece in felt.stage.showing.items()}
                pots = [key for key in regions if key[0] in ("pot", "pot label", "total")]
                assert len(hand.all_pots) == short + 1
                assert len(pots) == 2 * len(hand.pots) + any(hand.bets)
                clashes |= {
                    (short, first, second)
                    for first, second in combinations(regions, 2)
                    if (first in pots or second in pots) and regions[first] & regions[second]
                }
                room = QRectF(felt.viewport().rect())
                assert all(room.contains(QRectF(regions[key].boundingRect())) for key in pots)
    assert not clashes


def test_each_bet_goes_to_the_pots_that_it_pays_into_which_then_appear(show):
    scene = all_in([DEEP, 1_000, 5_000, DEEP])
    before, hand = steps_to(scene, ev.Gathered)[0]
    assert ("pot", 1) not in show(scene, before).stage.showing
    felt = show(scene, hand, moving=True)
    piles = [felt.stage.showing["pot", number] for number in range(3)]
    assert [pile.opacity for pile in piles] == [0, 0, 0]
    felt.show_moment(pace.GATHER)
    arrived = [(key[1], it.at) for key, it in felt.stage.showing.items() if key[0] == "gathered"]
    payers = [{chair for chair, at in arrived if at == pile.at} for pile in piles]
    assert payers == [{0, 1, 2, 3}, {0, 2, 3}, {0, 3}]
    assert all(felt.stage.showing["pot", number].opacity == 1 for number in range(3))


@pytest.mark.parametrize("short", [2, 8])
def test_the_pots_are_paid_pile_by_pile_and_the_rest_stay_put(show, short):
    scene = all_in([DEEP, DEEP, *(1_000 * (place + 1) for place in range(short))])
    for before, hand in steps_to(scene, ev.Awarded):
        was = {key: it.at for key, it in show(scene, before).stage.showing.items()}
        felt, paid = show(scene, hand, moving=True), hand.events[-1].pot.number
        won = [it.at for key, it in felt.stage.showing.items() if key[0] == "won"]
        assert won and all(at == was["pot", paid] for at in won)
        felt.settle()
        left = {key: it.at for key, it in felt.stage.showing.items() if key[0] == "pot"}
        assert left == {("pot", number): was["pot", number] for number in range(paid)}


def test_a_screen_reader_finds_each_pot_and_who_plays_for_it(show):
    scene = all_in([DEEP, 1_000, 5_000, DEEP])
    felt = show(scene, steps_to(scene, ev.Gathered)[0][1])
    names = [each.accessibleName() for each in felt.findChildren(QLabel) if each.isVisible()]
    assert names[-3:] == [
        "Main pot: 4,000. Playing for it: You, Ines, Kofi and Yuna.",
        "Side pot 1: 12,000. Playing for it: You, Kofi and Yuna.",
        "Side pot 2: 30,000. Playing for it: You and Yuna.",
    ]
