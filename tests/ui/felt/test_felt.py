from itertools import combinations

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, QRectF, Qt
from PySide6.QtGui import QBitmap, QRegion
from PySide6.QtTest import QTest

from feltwise.game import pace
from feltwise.rules import events as ev
from feltwise.rules.cards import UNKNOWN, parse_cards
from feltwise.ui.art.cards import Highlight
from feltwise.ui.theme import look
from tests.support.seat import gives_up, rigged
from tests.support.sittings import calling, shoving
from tests.support.tour import settled


def pieces(person):
    person.table.felt.draw()
    return person.table.felt.stage.showing


def solid_region(person, key):
    """The pixels that a piece really covers, its shadow aside."""
    stage = person.table.felt.stage
    piece = stage.showing[key]
    mask = QBitmap.fromImage(
        piece.art.toImage().createAlphaMask(Qt.ImageConversionFlag.ThresholdAlphaDither)
    )
    corner = (piece.at * stage.scale).toPoint() - QPoint(
        piece.art.width() // 2, piece.art.height() // 2
    )
    return QRegion(mask).translated(corner)


def lights(person, kind, cards, *chair):
    """The light on each card, found by comparing its art."""
    artist = person.table.felt.draw()
    found = []
    for index, card in enumerate(cards):
        piece = pieces(person)[kind, *chair, index]
        width = artist.layout.card_width(*chair) if chair else artist.layout.board_card
        tilt = artist.layout.hole_card(*chair, index, len(cards))[1] if chair else 0
        found += [
            x for x in Highlight if artist.card(card, width, piece.at, x, tilt).art is piece.art
        ]
    return found


def test_only_the_persons_cards_are_known_to_the_table(sit):
    person = sit(rigged(stacks=[1_000] * 3, holes="2c7d AsAd KsKd"))
    person.turn()
    assert [person.chair(chair).cards for chair in range(3)] == [
        parse_cards("7d2c"),
        (UNKNOWN, UNKNOWN),
        (UNKNOWN, UNKNOWN),
    ]
    assert [person.chair(chair).position.value for chair in range(3)] == ["BTN", "SB", "BB"]
    assert person.bar.hand_name.text() == "Seven high"


def test_the_winning_five_light_up(sit):
    person = sit(rigged(stacks=[500] * 2, holes="AdKd KhQc", board="Ks9d9c4h2s"), shoving)
    person.play("cc")
    person.hand_end()
    lit, dim = Highlight.LIT, Highlight.DIMMED
    assert lights(person, "board", person.hand.board) == [lit, lit, lit, dim, dim]
    assert lights(person, "hole", person.chair(0).cards, 0) == [lit, lit]
    assert lights(person, "hole", person.chair(1).cards, 1) == [dim, dim]
    assert person.bar.hand_name.text() == "Two pair, kings and nines, ace kicker"


def test_omaha_marks_the_two_cards_that_play(sit):
    person = sit(rigged("omaha", stacks=[500] * 2, holes="AhKc9s9d 2c2d3s3d", board="9h5c6d"))
    person.play("c")
    person.turn()
    plain, marked = Highlight.PLAIN, Highlight.MARKED
    assert lights(person, "hole", person.chair(0).cards, 0) == [plain, plain, marked, marked]


def test_hands_turn_over_in_order_and_side_pots_are_awarded_first(sit):
    deal = rigged(stacks=[1_000, 300, 600], holes="QsQd AsAd KsKd", board="2c7d9h3s5d")
    person = sit(deal)
    person.play("a")
    person.press("r")
    person.hand_end()
    told = [line.split()[1:4] for line in person.log if " show" in line or " wins " in line]
    assert told == [
        ["show", "Q♠", "Q♦"],
        ["shows", "A♠", "A♦"],
        ["shows", "K♠", "K♦"],
        ["wins", "the", "side"],
        ["wins", "the", "main"],
    ]
    assert [person.chair(chair).won for chair in range(3)] == [0, 900, 600]


def test_no_model_runs_ahead_of_the_picture(sit):
    person = sit(rigged(stacks=[500] * 2), speed="fast")
    person.play("a")
    person.press("r")
    person.until(lambda: person.window.room.saved.hand.over and person.hand.shown)
    person.screen.toggle_pause()
    assert len(person.hand.board) < 5
    assert not any("River" in line or " win" in line for line in person.log)
    assert person.chair(0).stack == person.chair(1).stack == 0


@pytest.mark.parametrize("game", ["holdem", "omaha", "short-deck", "pineapple"])
def test_every_event_moves_something_and_ends_on_the_truth(sit, game):
    person = sit(rigged(game, stacks=[900, 100, 400, 1_000], ante=True), shoving, speed="fast")
    felt, queue, moved = person.table.felt, person.table.queue, set()

    def watch():
        """Run each step's motion by hand, as the queue has set it up, and go on to the next."""
        while not queue.idle:
            if not felt.landed:
                start = dict(felt.stage.showing)
                felt.show_moment(person.table.step.ms)
                end = dict(felt.stage.showing)
                felt.draw()
                assert all(end[key] == piece for key, piece in felt.stage.showing.items())
                if start != end:
                    moved.add(type(person.table.step.event))
            queue.finish()
        return person.hand_number == 2 and person.table.turn.prompt

    person.play_on(watch)
    events = {ev.Posted, ev.HoleDealt, ev.Acted, ev.Gathered, ev.Burned, ev.BoardDealt, ev.Shown}
    assert moved >= events | {ev.Awarded, type(None)}


def test_reduced_motion_keeps_the_pace_and_moves_nothing(sit):
    person = sit(rigged(stacks=[500] * 2), speed="fast", reduced_motion=True)
    person.until(lambda: person.table.step and isinstance(person.table.step.event, ev.HoleDealt))
    assert not person.table.queue.idle
    shown = dict(person.table.felt.stage.showing)
    assert all(piece.zoom == piece.opacity == 1 for piece in shown.values())


def test_space_after_folding_skips_to_the_next_deal(sit):
    person = sit(rigged(stacks=[1_000] * 6, button=3), speed="normal")
    saved = []
    person.table.queue.time_saved.connect(saved.append)
    person.press(Qt.Key.Key_Space)
    person.play("f")
    person.until(lambda: person.offers == ["Skip hand"])
    saved.clear()
    person.press(Qt.Key.Key_Space)
    person.until(lambda: person.hand_number == 2)
    assert not person.table.queue.skipping
    assert sum(saved) > 15 * pace.BOT_PAUSE[0] / 1_000  # five bots checked three streets unseen


def test_the_next_hand_starts_by_itself_and_the_button_moves(sit):
    person = sit(rigged(stacks=[1_000] * 3), gives_up, wait_between_hands=False)
    person.turn()
    button = pieces(person)["button",].at
    person.press("r")
    person.until(lambda: person.hand_number > 1 and person.table.turn.prompt)
    assert pieces(person)["button",].at != button


@pytest.mark.parametrize("choose", ["key", "click"])
def test_a_pineapple_discard_is_chosen_and_confirmed_even_all_in(sit, choose):
    person = sit(rigged("pineapple", stacks=[500] * 2, holes="9sAsKd QsQd4d"), shoving)
    person.play("cc")
    person.until(lambda: person.table.turn.discarding)
    person.press(Qt.Key.Key_Return)
    assert person.offers == []
    if choose == "key":
        person.press("2")
    else:
        felt = person.table.felt
        at = pieces(person)["hole", 0, 1].at * felt.stage.scale
        QTest.mouseClick(felt.viewport(), Qt.MouseButton.LeftButton, pos=at.toPoint())
    assert person.offers == ["Discard K♦"]
    person.press(Qt.Key.Key_Return)
    person.hand_end()
    assert person.chair(0).cards == parse_cards("As9s")


@pytest.mark.parametrize("seats", range(2, 10))
def test_nothing_is_covered_or_cut_off(sit, seats):
    def all_raise_but_the_last(view, style, luck):
        return (
            shoving(view, style, luck) if len(view.hand.board) == 5 else calling(view, style, luck)
        )

    deal = rigged("omaha", stacks=[20_000] * seats, stake=100)
    person = sit(deal, all_raise_but_the_last)
    person.play_on(lambda: person.table.turn.prompt and len(person.hand.board) == 5)
    assert_clear(person, (1024, 640), (1920, 1080), (1100, 1000))


@pytest.mark.parametrize(("seats", "short"), [(4, 1), (6, 2), (8, 2), (9, 1), (9, 5)])
def test_side_pots_and_the_showdown_cover_nothing(sit, seats, short):
    def raises_the_river(view, style, luck):
        hand = view.hand
        if hand.legal and len(hand.board) == 5 and hand.betting.bet == 100:
            return hand.bet_or_raise(view.seat, 1_000)
        return calling(view, style, luck)

    stacks = [20_000] * (seats - short) + [10 * n for n in range(5, 5 + short)]
    person = sit(rigged(stacks=stacks, stake=100, button=1), raises_the_river)
    person.play_on(lambda: person.table.turn.prompt and len(person.hand.board) == 5)
    person.click("Min")
    person.play("r")
    person.turn()
    assert len(person.hand.pots) == short + 1
    assert_clear(person, (1024, 640), (1440, 900))
    person.play_on(lambda: person.hand.over)
    assert_clear(person, (1440, 900), (1024, 640))


def assert_clear(person, *sizes):
    window, felt = person.window, person.table.felt
    for size in sizes:
        if window.size().toTuple() != size:
            before = felt.stage.scale
            window.resize(*size)
            person.until(lambda before=before: pieces(person) and felt.stage.scale != before)
            settled()
        assert_nothing_overlaps(person)


def assert_nothing_overlaps(person):
    felt = person.table.felt
    regions = {key: solid_region(person, key) for key in pieces(person)}
    assert felt.stage.scale * look().lettering >= 1  # so no text is under its size in the theme
    for key, region in regions.items():
        assert QRectF(felt.viewport().rect()).contains(QRectF(region.boundingRect())), key
    layered = [{"hole", "plate"}, {"tag", "plate"}, {"hole"}, {"bet", "bet label"}]
    for first, second in combinations(regions, 2):
        kinds = {first[0], second[0]}
        together = kinds in ({"deck"}, {"burned"}) or (kinds in layered and first[1] == second[1])
        assert together or not regions[first].intersects(regions[second]), (first, second)


def test_no_words_name_the_river_before_it_is_turned(sit):
    person = sit(rigged(stacks=[500] * 2, holes="AdKd 7h7c", board="2s9d3c4hAs"), speed="fast")
    felt, said = person.table.felt, []

    def note(*_):
        if len(person.hand.board) == 5:
            said.append((felt.landed, "River: A♠" in person.log, person.bar.hand_name.text()[:4]))

    person.play("a")
    person.table.queue.reached.connect(note)
    person.table.queue.seen.connect(note)
    person.press("r")
    person.hand_end()
    assert [words for _, *words in said[:2]] == [[False, "Ace "], [True, "Pair"]]
    assert said[1][0]


def test_each_step_starts_from_the_picture_before_it(sit):
    person = sit(rigged(stacks=[500] * 2), speed="fast")
    felt, in_flight = person.table.felt, {}

    def note(state, _was):
        if state is QAbstractAnimation.State.Running:
            in_flight.setdefault(type(person.table.step.event), not felt.landed)

    person.table.queue._clock.stateChanged.connect(note)
    person.play("cff")
    person.play_on(lambda: person.hand_number == 2 and person.hand.holes[0])
    assert all(in_flight[event] for event in (ev.HoleDealt, ev.Gathered, ev.Burned, ev.BoardDealt))
