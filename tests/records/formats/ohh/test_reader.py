"""Open Hand History, as the standard has it and as converters write it."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.ohh.writer import ohh_text
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.records.record import Flaw, Record
from feltwise.records.units import Units
from tests.support.ohh import PLAY, ohh, pot

WON = {"Ann": -0.5, "Bob": -9, "Cy": 8.6}


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "hands.json").write_text(text, "utf-8")
        return list(HandFiles([path], finished=True))

    return read


def won(record):
    assert isinstance(record, Record), record.message
    return {name: record.units.number(record.net(n)) for n, name in enumerate(record.players)}


def test_a_hand_as_the_standard_has_it(read):
    [record] = read(ohh())
    assert (won(record), record.rake, record.units) == (WON, 90, Units(2, "USD"))
    assert (record.site, record.hand_id, record.chairs) == ("Elsewhere", "12345678", (0, 2, 4))
    assert record.played_at == datetime(2024, 3, 1, 20, 5, tzinfo=UTC)
    assert record.players[record.hero] == "Cy"


@pytest.mark.parametrize(
    "text",
    [
        ohh(PLAY.replace("Bob Raise 8", "Bob Raise 9")),
        ohh(PLAY.replace("Bob Raise 8", "Bob Raise 9").replace("Call 6", "Call 9")),
        ohh(PLAY.replace("Bob Raise 8", "Bob Raise 6").replace("Cy Raise 3", "Cy Raise 2")),
        ohh(pots=[pot(18.5, 0.9, Cy=18.5)]),
        ohh(pots=[pot(18.5, None, Cy=17.6)]),
        ohh(pots=[pot(18.5, 0.5, Cy=17.6) | {"jackpot": 0.4}]),
        ohh(pots=[pot(28.5, 0.9, Cy=27.6)]),
        ohh(PLAY.replace("Post_SB", "post_small_blind").replace("Fold", "folds")),
        ohh(dealer_seat=None),
        ohh(bet_limit="NL", game_type="Texas Hold'em"),
        ohh().replace("17.6", '"17.60"'),
        ohh().replace("17.6", "17.600000000000001"),
        ohh().replace("}]", "},]"),
        ohh().replace('id": 7', 'id": 7.0').replace('id": 3', 'id": 3.0'),
        json.dumps(json.loads(ohh())["ohh"], indent=2),
    ],
    ids=range(15),
)
def test_converters_dialects(text, read):
    [record] = read(text)
    assert (won(record), record.rake) == (WON, 90)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("layout", ["{}\n\n{}\n", "{}\n{}", "{}{}", "[{},\n{}]"])
def test_however_the_hands_are_parted(layout, indent, read):
    hands = (json.dumps(json.loads(ohh(game_number=n)), indent=indent) for n in (1, 2))
    assert [record.hand_id for record in read(layout.format(*hands))] == ["1", "2"]


@pytest.mark.parametrize(
    ("text", "flaw", "cause"),
    [
        (ohh()[:400], Flaw.CUT_SHORT, "JSON stops"),
        (ohh().replace('"seat":', '"seat"'), Flaw.MALFORMED, "not valid JSON"),
        (ohh(pots=[]), Flaw.CUT_SHORT, "no pot"),
        (ohh(pots=[pot(18.5, 0.9, Bob=17.6)]), Flaw.WRONG_RESULT, "Bob collects"),
        (ohh(pots=[pot(19.5, 0.9, Cy=18.6)]), Flaw.WRONG_RESULT, "pot of $18.50"),
        (ohh(PLAY.replace("Call 6", "Call 5")), Flaw.ILLEGAL, "$6.00 to call"),
        (ohh(PLAY.replace("Ann Fold", "Ann Ponder")), Flaw.MALFORMED, "'Ponder'"),
        (ohh(game_type="OmahaHiLo"), Flaw.NOT_PLAYED, "hi/lo"),
        (ohh(f"{PLAY}, Cy Insurance 4"), Flaw.MALFORMED, "count this payment"),
        (ohh(game_type="Stud"), Flaw.NOT_PLAYED, "Stud"),
        (ohh(bet_limit={"bet_type": "NL", "bet_cap": 30}), Flaw.NOT_PLAYED, "cap games"),
    ],
    ids=range(11),
)
def test_a_broken_hand_is_refused_and_the_next_is_read(text, flaw, cause, read):
    bad, good = read(f"{text}\n\n{ohh()}")
    assert (bad.flaw, bad.line, won(good)) == (flaw, 1, WON)
    assert cause in bad.cause


def test_a_tournaments_chips_are_no_money(read):
    info = {"tournament_number": "77", "buyin_amount": 10, "fee_amount": 1, "currency": "EUR"}
    [record] = read(ohh(tournament=True, tournament_info=info, pots=[pot(18.5, 0, Cy=18.5)]))
    facts = record.tournament
    assert (facts.id, facts.buy_in, facts.fee, facts.currency) == ("77", 11, 1, "EUR")
    assert record.units.currency is None


def test_what_is_written_is_what_the_standard_asks(read):
    given, written = (json.loads(text)["ohh"] for text in (ohh(), ohh_text(read(ohh())[0])))

    def play(hand):
        names = {player["id"]: player["name"] for player in hand["players"]}
        return [
            (
                each["street"],
                each["cards"],
                names[act["player_id"]],
                act["action"],
                act.get("amount", 0),
            )
            for each in hand["rounds"]
            for act in each["actions"]
        ]

    assert play(written) == play(given)
    same = given.keys() - {"players", "rounds", "pots", "hero_player_id"}
    assert {name: written[name] for name in same} == {name: given[name] for name in same}
    assert [(each["amount"], each["rake"]) for each in written["pots"]] == [(18.5, 0.9)]


def test_an_export_is_known_again_without_its_own_fields(read):
    [record] = read(ohh(game_number="7"))
    written = json.loads(ohh_text(record))
    del written["ohh"]["_feltwise"]
    assert read(json.dumps(written))[0].identity == record.identity


def test_a_ggpoker_hand_is_the_one_of_the_sites_own_text(read):
    [record] = HandFiles([Path(__file__).parents[2] / "reported" / "ggpoker.txt"])
    assert (
        read(ohh(site_name="GG Poker", game_number=record.hand_id))[0].identity == record.identity
    )


def test_the_public_examples(shared_hands):
    found = {}
    for path in (shared_hands / "ohh").glob("*.ohh"):
        [record] = HandFiles([path], finished=True)
        found[path.stem] = record
        hand = json.loads(path.read_text("utf-8-sig"))["ohh"]
        if isinstance(record, Record):
            wins = [win["win_amount"] for each in hand["pots"] for win in each["player_wins"]]
            assert record.units.number(sum(record.collected)) == pytest.approx(sum(wins))
    refused = [name for name, each in found.items() if not isinstance(each, Record)]
    assert (len(found), refused) == (5, ["Omah HiLo Cash Hand (PokerStars)"])


def test_a_dollar_token_is_money_in_every_export(read):
    [record] = read(ohh(currency="USDT"))
    for text in (ohh(currency="usdt"), ohh_text(record), pokerstars_text(record)):
        assert [each.units for each in read(text)] == [Units(2, "USDT")]


def test_a_buttons_blind_is_owed_though_a_dead_blind_took_their_chips(read):
    play = (
        "Preflop: Cy Post_Dead 100, Ann Call 1, Bob Call 1; Flop 2c 7d 9h: Ann Bet 2, Bob Fold;"
        "Turn 3s: ; River Jc: ; Showdown: Ann Shows_Cards As Ad, Cy Shows_Cards Ks Kd"
    )
    [record] = read(ohh(play, pots=[pot(102, 0, Ann=102)]))
    assert record.stacks == (20100, 9900, 0)
