import re
from datetime import UTC, datetime
from decimal import Decimal
from random import Random

import pytest

from feltwise.cli.replay import narration
from feltwise.records.database.forms.hand import imported_row
from feltwise.records.database.summaries import summarise
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.phh.tables import TomlTable
from feltwise.records.formats.pokerstars.reader import is_ggpoker, is_pokerstars
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.records.record import BadRecord, Flaw, TournamentFacts
from feltwise.records.units import Units
from feltwise.rules.errors import Refused
from feltwise.rules.events import Forced
from feltwise.rules.variants import HOLDEM, OMAHA
from feltwise.teach.stepping.recorded_hand import RecordedHand
from feltwise.teach.stepping.situation_file import open_record
from tests.fuzz.targets import hand_file, teacher_file
from tests.support.ggpoker import HANDS, all_in, gg
from tests.support.histories import RUN_OUT, history, nets, read, read_all
from tests.support.languages import speak

RESULTS = {
    "cash-out": ((-50, -6480, 5950), 250),
    "insurance": ((-50, -9100, 9400), 250),
    "cash drop": ((-50, -100, 1100), 50),
    "twice": ((-50, -100, -100), 250),
    "three times": ((-50, -3400, 3200), 250),
    "button straddle": ((-50, -100, 150), 0),
    "blind's straddle": ((200, -200, 0), 0),
    "missed blind": ((-50, -100, 150), 0),
    "short deck": ((300, -100, -200), 0),
    "bomb pot": ((400, -200, -200), 0),
    "tournament": ((-1850, -3350, 5200), 0),
}


@pytest.mark.parametrize("name", HANDS)
def test_a_result_survives_storing_replaying_teaching_and_both_exports(name, tmp_path):
    record = read(HANDS[name])
    assert (tuple(nets(record).values()), record.rake) == RESULTS[name]
    assert record.site == "GGPoker"
    assert hand_file(HANDS[name].encode(), tmp_path)
    assert teacher_file(HANDS[name].encode(), tmp_path)
    exported = read(pokerstars_text(record))
    assert (exported.stacks, exported.rake) == (record.stacks, record.rake)
    assert next(RecordedHand(record).ends).hand.stacks == record.stacks


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("cash-out", "Cy gave up $38.50 outside the pot"),
        ("cash-out", "Bob received $35.20 outside the pot"),
        ("cash drop", "The house added $10.00 to the pot."),
        ("three times", "A third board was dealt"),
    ],
)
def test_the_story_tells_what_the_play_does_not(name, words):
    assert words in narration(read(HANDS[name]))


@pytest.mark.parametrize(
    ("lines", "summary"),
    [
        ("Cy: pays cash-out risk $38.5; Bob received an EV Cashout of $35.20.", ""),
        (
            "Cy: Pays Cashout Risk ($38.5)",
            "Seat 2: Bob showed [Qc Qd] and lost with a pair of Queens, EV Cashout ($35.2);"
            "Seat 3: Cy showed [Ah Ad] and won ($198) with a pair of Aces, Cashout Risk ($38.5)",
        ),
    ],
)
def test_a_cash_out_in_other_words_is_not_lost(lines, summary):
    assert nets(read(all_in(lines, summary=summary))) == nets(read(HANDS["cash-out"]))


@pytest.mark.parametrize(
    ("lines", "summary"),
    [
        ("Bob: Receives Lucky Drop ($25)", ""),
        ("Bob won 25 in the wheel of fortune", ""),
        ("Bad beat jackpot of $25 goes to Bob.", ""),
        ("Cy: Pays Jackpot Fee ($25)", ""),
        ("Cy pays $0.5 to Bob", ""),
        ("Cy wins $198; Cy wins $25", ""),
        ("", "Bob receives a $25 bonus"),
        ("", "Seat 2: Bob showed [Qc Qd] and lost with a pair of Queens, Jackpot ($25)"),
    ],
)
def test_a_payment_that_the_totals_lack_is_not_passed_over(lines, summary):
    text = all_in(f"Ann: waves; {lines}", summary=summary)
    bad, payment = read(text), (lines or summary).split("; ")[-1]
    assert "cannot count this payment" in bad.cause and text.split("\n")[bad.line - 1] == payment


@pytest.mark.parametrize(
    ("lines", "summary"),
    [
        ("Cy: Pays Jackpot Fee ($0.5)", ""),
        ("Cy paid $1.25 in rake; Bob paid $1.25 in rake", ""),
        ("Cy wins $98 from the main pot; Cy wins $100 from the rest", ""),
        ("Bob adds $100; Bob: I got 99% of it", ""),
        ("", "Seat 3: Cy (button) bought time bank card ($1), won ($198)"),
    ],
)
def test_a_sum_that_is_counted_already_or_is_no_result_changes_nothing(lines, summary):
    assert nets(read(all_in(lines, summary=summary))) == {"Ann": -50, "Bob": -10000, "Cy": 9800}


@pytest.mark.parametrize(("sign", "currency"), [("C$", "CAD"), ("₩", "KRW")])
def test_other_currencies(sign, currency, tmp_path):
    text = HANDS["cash-out"].replace("$", sign)
    record = read(text)
    assert (record.units, nets(record)) == (Units(2, currency), nets(read(HANDS["cash-out"])))
    assert record.units.text(record.net(2)) == f"{sign}59.50"
    assert read(pokerstars_text(record)).units == record.units and hand_file(
        text.encode(), tmp_path
    )
    entry = read(HANDS["tournament"].replace("$", sign)).tournament
    assert (entry.buy_in, entry.currency) == (5_000, currency)


@pytest.mark.parametrize("text", [gg(), history()])
def test_an_unknown_currency_is_named(text):
    assert read(text.replace("$", "₫")).cause == "Feltwise does not know the currency ₫."


@pytest.mark.parametrize("heading", ["PokerStars", "Natural8", "PokerOK"])
def test_its_number_tells_a_hand_under_another_heading(heading):
    text = gg().replace("Poker", heading, 1)
    assert is_ggpoker(text.partition("\n")[0]) and read(text) == read(gg())


def test_a_refusal_gives_amounts_and_advice_in_the_persons_language():
    speak("de")
    assert "1.200,50\xa0$" in read(all_in("").replace("pot $200.5", "pot $1,200.5")).cause
    with pytest.raises(Refused, match=r"Zeile 2, Spalte 1\. Ein Name"):
        TomlTable("", 1, ["a = 1\n", "a = 2\n"]).parsed()


def test_a_cash_out_leaves_no_luck_to_adjust():
    record = read(HANDS["cash-out"])
    seats = summarise(record, imported_row(record, 0)).seats
    assert [seat[4:6] for seat in seats] == [(net, net) for net in RESULTS["cash-out"][0]]


def test_a_cash_drop_counts_toward_the_pot_limit():
    bad = read(HANDS["cash drop"].replace("to $13.5", "to $13.6"))
    assert (bad.flaw, bad.site) == (Flaw.ILLEGAL, "GGPoker")
    assert "the most you may raise to is $13.50" in bad.cause


def test_a_teachers_stakes_cannot_hold_a_cash_drop():
    plain = [open_record(read(text), Random(1))[0].plain for text in (gg(), HANDS["cash drop"])]
    assert plain == [True, False]


def test_a_straddle_over_a_button_blind_is_named_as_one():
    assert read(HANDS["short deck"]).hand.setup.blind_seats == {
        2: Forced.BUTTON_BLIND,
        0: Forced.STRADDLE,
    }


def test_the_first_line():
    cash, tournament = read(gg()), read(HANDS["tournament"])
    assert (cash.hand_id, cash.units) == ("HD71", Units(2, "USD"))
    assert cash.played_at == datetime(2025, 8, 9, 8, 15, 1).astimezone(UTC)
    assert (tournament.units, tournament.hero) == (Units(), 2)
    assert tournament.tournament == TournamentFacts("42", 5_000, currency="USD", blind_level=14)


@pytest.mark.parametrize(
    ("name", "buy_in"),
    [
        ("Bounty Night $5.40 [7-Max]", Decimal("5.40")),
        ("¥55 Evening Turbo, ¥20,000 GTD", 55),
        ("$5 Satellite to #3: $150 Main Event, 20 Seats", 5),
        ("Mega Satellite to $150 Main Event", None),
        ("$500 Freeroll", 0),
        ("$1.5M Festival", None),
        ("Step 2 $2 / $10", None),
        ("Spin&Gold #7", None),
        ("Diario €10,50", None),
    ],
)
def test_a_tournaments_name_may_give_its_buy_in(name, buy_in):
    game = f"Tournament #42, {name} Hold'em No Limit - Level3(0.5/1)"
    assert read(gg(game=game)).tournament.buy_in == buy_in


@pytest.mark.parametrize("headed", ["2,000/4,000", "1,000/2,000"])
def test_a_hand_headed_by_another_level_is_played_at_the_blinds_posted(headed):
    text = HANDS["tournament"]
    assert read(text.replace("1,500/3,000", headed)).hand == read(text).hand


def test_a_whole_small_blind_tells_the_level_where_the_big_is_all_in():
    play = (
        "Cy: calls 100; Ann: folds; Cy: shows [Ah Ad]; Bob: shows [Qc Qd];"
        f"Uncalled bet (50) returned to Cy; {RUN_OUT}; Cy collected 130 from pot"
    )
    record = read(
        gg(
            play,
            "130",
            "Tournament #42, Daily $5 Hold'em No Limit - Level3(60/120)",
            posts="Ann: posts small blind 50; Bob: posts big blind 30",
            seats="Ann (900 in chips); Bob (30 in chips); Cy (900 in chips)",
        )
    )
    assert (nets(record), record.hand.setup.min_bet) == ({"Ann": -50, "Bob": -30, "Cy": 80}, 100)


def test_between_two_players_an_empty_chair_is_not_the_button():
    play = (
        "Ann: calls $0.5; Bob: checks; *** FLOP *** [Kd 7c 6h]; Bob: bets $1; Ann: folds;"
        "Uncalled bet ($1) returned to Bob; Bob collected $2 from pot"
    )
    record = read(gg(play, "$2", seats="Ann ($100 in chips); Bob ($100 in chips)"))
    assert list(nets(record).items()) == [("Bob", 100), ("Ann", -100)]


@pytest.mark.parametrize("opening", ["CoinPoker Hand #7100200", "Full Tilt Poker Game #7100200"])
def test_another_sites_own_text_is_not_taken_for_one_that_is_read(opening):
    line = gg().partition("\n")[0].replace("Poker Hand #HD71", opening)
    assert not (is_ggpoker(line) or is_pokerstars(line))


def test_files_that_were_joined_with_no_line_break():
    text = gg(summary="Seat 3: Cy collected ($2.5); Seat 1: Ann folded before Flop")
    assert read_all(text.strip() * 2) == [read(text)] * 2


def test_another_download_of_a_hand_is_the_same_hand():
    again = gg().replace("Ann", "7f3a").replace("08:15", "16:15")
    assert read(again).identity == read(gg()).identity != read(gg(number="HD72")).identity


@pytest.mark.parametrize(
    ("number", "game", "variant"),
    [
        ("ring_71", "NLH No Limit ($0.5/$1)", HOLDEM),
        ("7100200", "Hold'em No Limit  (¥0.5/¥1)", HOLDEM),
        ("OM71", "Omaha Pot Limit ($0.5/$1/$2)", OMAHA),
        ("OM71", "PLO Pot Limit ($0.5/$1($0.2))", OMAHA),
        ("SG71", "Tournament #42, Spin&Gold #7 Hold'em No Limit - Level3 (0.5/1)", HOLDEM),
        ("TM71", "Tournament #42, 快速赛¥11Hold'em No Limit - Level IV (0.5/1, ante 0)", HOLDEM),
        ("TM0a7f", "Tournament #42, Hold'em Hater $8 Omaha Pot Limit - Level3(0.5/1)", OMAHA),
    ],
)
def test_games_and_skins(number, game, variant):
    record = read(gg(game=game, number=number))
    assert (record.hand.setup.variant, record.net(2)) == (variant, 150)


@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("PLO-5 ($0.5/$1)", "five-card Omaha"),
        ("Omaha6 Pot Limit ($0.5/$1)", "six-card Omaha"),
        ("Omaha No Limit ($0.5/$1)", "no-limit Omaha"),
        ("Tournament #42, Bounty $8 Omaha (NL postflop) - Level1(1/2)", "no-limit Omaha"),
        ("Tournament #42, Daily 5 Card Omaha Pot Limit - Level1(1/2)", "five-card Omaha"),
    ],
)
def test_other_games_are_named(game, name):
    bad = read(gg(game=game))
    assert (bad.flaw, bad.game, bad.site) == (Flaw.NOT_PLAYED, name, "GGPoker")


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        (HANDS["three times"].replace("Qs 5c", "3s 5c"), Flaw.WRONG_RESULT),
        (HANDS["three times"].replace("Qs 5c", "Qs 3c"), Flaw.WRONG_RESULT),
        (HANDS["twice"].replace("Bob collected", "Cy collected"), Flaw.WRONG_RESULT),
        (HANDS["twice"].replace("Board [Qs 2d]", "Board [Qs 3d]"), Flaw.WRONG_RESULT),
        (HANDS["cash drop"].replace("total $10", "total $11"), Flaw.WRONG_RESULT),
        (all_in("").replace("Jackpot $0.5", "Jackpot $0.6"), Flaw.WRONG_RESULT),
        (all_in("").partition(" | Rake")[0], Flaw.CUT_SHORT),
    ],
)
def test_a_broken_hand_is_refused(text, flaw):
    assert read(text).flaw is flaw


def test_a_hand_is_told_up_to_a_second_board_that_is_unknown():
    bad = read(HANDS["twice"].replace("[Qs]", "[??]"))
    assert "a board card is unknown" in narration(bad.sound_part, bad.fault)


def test_a_file_may_hold_both_sites():
    sites = [record.site for record in read_all(gg() + history() + gg())]
    assert sites == ["GGPoker", "PokerStars", "GGPoker"]


def test_a_tournaments_summary_is_named(tmp_path):
    (tmp_path / "a.txt").write_text("Tournament #42, Daily $5, Hold'em No Limit\nBuy-in: $5\n")
    [bad] = HandFiles([tmp_path])
    assert "tournament's summary" in bad.cause


def _net_by_the_text(text, name):
    """With no part of Feltwise."""
    net = Decimal(0)
    for street in re.split(r"\*\*\* [A-Z ]*(?:FLOP|TURN|RIVER)", text):
        bet = Decimal(0)
        for verb, chips in re.findall(
            rf"^{name}: (posts|calls|bets|raises).*\$([\d.]+)", street, re.M
        ):
            bet = Decimal(chips) + (0 if verb == "raises" else bet)
        net -= bet
    gains = rf"^(?:{name} collected |{name}: Receives Cashout \(|Uncalled bet \((?=.* {name}$))"
    net += sum(map(Decimal, re.findall(rf"{gains}\$([\d.]+)", text, re.M)))
    return net - sum(map(Decimal, re.findall(rf"^{name}: Pays .*\$([\d.]+)", text, re.M)))


def test_every_public_hand_is_read_and_the_rare_kinds_pay_as_their_text_says(shared_hands):
    count = 0
    for path in sorted((shared_hands / "ggpoker").glob("*.txt")):
        texts = path.read_text("utf-8-sig").split("Poker Hand #")[1:]
        for text, record in zip(texts, HandFiles([path]), strict=True):
            assert not isinstance(record, BadRecord), record.message
            count += 1
            for seat, name in enumerate(record.players):
                if seat == record.hero or "all-in" in text or "Cash Drop" in text:
                    assert record.units.written(record.net(seat)) == _net_by_the_text(text, name)
    assert count == 1812
