import tomllib
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import Mock

import pytest

from feltwise.bots.policy import do_least
from feltwise.game.table import Player
from feltwise.profile import Profile
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import Record
from feltwise.rules.actions import Fold
from feltwise.rules.cards import cards_text, parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import PLAYED
from feltwise.teach.stepping import redeal
from feltwise.teach.stepping.recorded_table import table_for
from feltwise.teach.stepping.situation import Situation
from feltwise.teach.stepping.situation_file import open_record, save
from feltwise.teach.stepping.stops import StopTree
from tests.support.hands import table

WORKED = Path(__file__).parents[2] / "records" / "worked.phhs"
HEADS_UP = """
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [5, 10]
min_bet = 10
starting_stacks = [100, 100]
"""


def opened(tmp_path, text):
    (tmp_path / "hand.phh").write_text(text, "utf-8")
    [record] = HandFiles([tmp_path / "hand.phh"])
    return open_record(record, Random(1))


def wander(stops, luck):
    """Legal moves at random, with steps back that start branches."""
    for _ in range(luck.randrange(25)):
        hand = stops.at.hand
        if hand.over or luck.random() < 0.1:
            stops.go(luck.choice(stops.line))
        elif hand.to_act is None:
            stops.go(stops.at.followed)
        elif legal := hand.legal:
            raises = [hand.bet_or_raise(hand.to_act, to) for to in legal.raise_to or ()]
            stops.play(
                luck.choice([Fold(hand.to_act), *[hand.check_or_call(hand.to_act)] * 4, *raises])
            )
        else:
            stops.play(do_least(SeatView.of(hand, hand.to_act)))


def outline(stop):
    hand = stop.hand
    return len(hand.events), hand.stacks, hand.board, tuple(tuple(sorted(h)) for h in hand.holes)


@pytest.mark.parametrize("game", PLAYED)
def test_any_situation_comes_back_as_it_was_saved(game, tmp_path, count):
    for seed in range(count(20, 1_000)):
        luck = Random(seed)
        seats = luck.randint(2, 5)
        stacks = [luck.choice((30, 250, 400, 1_000)) for _ in range(seats)]
        setup = table(stacks, PLAYED[game], ante=luck.choice((0, 10)))
        names, bots = ('Zoë "Z"', "<b>", "#3", "D", "E"), (None, "loose", None, "tight", None)
        chairs = range(first := luck.randrange(seats), first + seats)
        situation = Situation(
            setup=setup,
            table=table_for(setup, map(Player, names, stacks, bots), chairs, seats),
            holes=(parse_cards("As"), *[()] * (seats - 1)),
            board=parse_cards("Kd"),
        )
        stops = situation.dealt(luck)
        wander(stops, luck)
        save(tmp_path / "saved.phh", situation, stops, Profile.usual(), overwrite=True)
        [record] = HandFiles([tmp_path / "saved.phh"])
        again, stops_again, notes = open_record(record, luck)
        assert (again.table, again.chosen, notes) == (situation.table, situation.chosen, [])
        assert stops_again.at.hand.deck == stops.at.hand.deck
        assert outline(stops_again.at) == outline(stops.at)
        assert list(map(outline, stops_again.line)) == list(map(outline, stops.line))
        assert sorted(map(outline, stops_again.ends)) == sorted(map(outline, stops.ends))


def test_a_file_of_an_earlier_release_opens_whole_and_is_saved_as_it_was(tmp_path):
    old = Path(__file__).with_name("saved_by_an_earlier_release.phh").read_text("utf-8")
    situation, stops, notes = opened(tmp_path, old)
    assert ([p.style for p in situation.table.seated], notes) == ([None, "loose", None], [])
    assert cards_text(stops.at.hand.board) == "Ts9s2d4c"
    assert {end.hand.stacks for end in stops.ends} == {(800, 400, 600), (595, 990, 0)}
    save(tmp_path / "again.phh", situation, stops, Profile.usual())
    assert tomllib.loads((tmp_path / "again.phh").read_text("utf-8")) == tomllib.loads(old)


def check_opens(record):
    _, stops, notes = open_record(record, Random(1))
    hand, recorded = stops.line[-1].hand, record.hand
    if recorded.over and not any("Unlimited" in note for note in notes):
        assert stops.at is stops.start
        assert (hand.stacks == recorded.stacks) != any("otherwise" in note for note in notes)
    elif recorded.legal:
        assert (stops.at.hand.to_act, stops.at.hand.legal.call) == (
            recorded.to_act,
            recorded.legal.call,
        )
    return not any("otherwise" in note for note in notes)


def test_every_worked_case_opens_and_ends_as_recorded():
    records = [record for record in HandFiles([WORKED]) if isinstance(record, Record)]
    assert len(records) > 40
    assert [record.source for record in records if not check_opens(record)] == []


def test_public_hands_open(shared_hands, count):
    files = sorted(shared_hands.rglob("*.phh*"))
    files = [file for file in files if file.stat().st_size < count(300_000, 10**8)]
    records = [record for file in files for record in islice(HandFiles([file]), count(20, 10_000))]
    agreed = [check_opens(record) for record in records if isinstance(record, Record)]
    assert sum(agreed) > 0.99 * len(agreed)


def test_a_deck_alone_deals_the_hand(tmp_path):
    _, stops, _ = opened(tmp_path, HEADS_UP + 'actions = []\n_deck = ["as", "10H", "A♦", "Tc"]')
    assert list(map(cards_text, stops.at.hand.holes)) == ["AsAd", "ThTc"]


def test_players_are_named_as_in_the_replayer(tmp_path):
    situation, _, _ = opened(tmp_path, f'{HEADS_UP}actions = []\nplayers = [" ", "{"n" * 31}"]')
    assert situation.table.names == ("p1", "n" * 29 + "…")


def test_an_unknown_hand_that_lost_is_given_losing_cards(tmp_path):
    actions = ["d dh p1 ????", "d dh p2 8h3c", "p2 cbr 100", "p1 cc", "p1 sm ????", "p2 sm -"]
    actions += ["d db AsKd9c", "d db 2h", "d db 5s"]
    _, stops, notes = opened(tmp_path, f"{HEADS_UP}actions = {actions}")
    assert stops.line[-1].hand.stacks == (0, 200)
    assert notes == ["Cards that the file does not give are dealt at random."]


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ('_deck = "2c As"', "In '_deck': A♠ is dealt twice"),
        ('_deck = "2x"', "'2x' is not a card"),
        ("_deck = 5", "must be a list of strings"),
        (f'_deck = "{"??" * 49}"', "49 cards, and 48 are left"),
        ('_bots = ["shark", ""]', "one of solid"),
        ('_lines = ["p2 cbr 11"]', "In line 1 of '_lines': The least you may raise to is 20"),
        ('_lines = ["d db 2c3c4c"]', "Only the players' moves"),
        ("_stop = 4", "from 0 to 0"),
    ],
)
def test_a_bad_private_field_is_refused_by_name(tmp_path, field, cause):
    with pytest.raises(Refused, match=cause):
        opened(tmp_path, f'{HEADS_UP}actions = ["d dh p1 AsKs", "d dh p2 QdQc"]\n{field}')


def test_endless_stacks_become_ones_that_can_be_saved(tmp_path):
    text = HEADS_UP.replace("[100, 100]", "[inf, inf]") + "actions = []"
    situation, stops, notes = opened(tmp_path, text)
    save(tmp_path / "out.phh", situation, stops, Profile.usual())
    assert notes[0] == "Unlimited stacks are set to 2,000."
    assert tomllib.loads((tmp_path / "out.phh").read_text())["starting_stacks"] == [2_000] * 2
    with pytest.raises(Refused, match="cannot be written"):
        save(tmp_path / "missing" / "out.phh", situation, stops, Profile.usual())


@pytest.mark.parametrize("style", ["solid", "tight", "loose", "aggressive", "maniac"])
def test_a_bot_needs_only_a_style_as_in_the_first_releases_files(tmp_path, style):
    situation, _, _ = opened(tmp_path, f'{HEADS_UP}actions = []\n_bots = ["{style}", ""]')
    bot, teacher = situation.table.seated
    assert (bot.style, bot.level, teacher.style) == (style, "regular", None)


def test_lines_too_many_to_open_again_are_not_saved(tmp_path, monkeypatch):
    situation, stops, _ = opened(tmp_path, f'{HEADS_UP}actions = []\n_lines = ["p2 cc", "p2 f"]')
    monkeypatch.setattr("feltwise.teach.stepping.situation_file.MOST_MOVES", 1)
    with pytest.raises(Refused, match="would not open again"):
        save(tmp_path / "out.phh", situation, stops, Profile.usual())
    assert not (tmp_path / "out.phh").exists()


def test_a_saved_situation_opens_though_a_blind_also_posts(tmp_path):
    situation = Situation(
        setup=(setup := table([1_000] * 2, posts=[100])),
        table=table_for(setup, map(Player, "AB", setup.stacks), range(2), 2),
        holes=((), ()),
        board=(),
    )
    save(
        tmp_path / "saved.phh",
        situation,
        situation.dealt(Random(1)),
        Profile.usual(),
    )
    [record] = HandFiles([tmp_path / "saved.phh"])
    assert open_record(record, Random(1)).situation.setup.posts == (100, 0)


@pytest.mark.parametrize(("raises", "deals"), [(0, range(30, 100)), (400, range(1, 5))])
def test_a_long_hand_is_dealt_again_less_often(tmp_path, monkeypatch, raises, deals):
    """The unknown hand is said to lose, but no deal can do worse than split a royal flush."""
    war = [f"p{2 - n % 2} cbr {20 + 10 * n}" for n in range(raises)]
    actions = ["d dh p1 ????", "d dh p2 2c3d", *war, "p2 cbr 5000", "p1 cc", "p1 sm ????"]
    actions += ["p2 sm -", "d db AsKsQs", "d db Js", "d db Ts"]
    monkeypatch.setattr(redeal, "_EVENTS_TRIED", 1_000)
    dealt = Mock(wraps=StopTree.dealt)
    monkeypatch.setattr(StopTree, "dealt", dealt)
    _, _, notes = opened(tmp_path, f"{HEADS_UP.replace('100', '5000')}actions = {actions}")
    assert "ends otherwise" in notes[-1]
    assert dealt.call_count in deals
