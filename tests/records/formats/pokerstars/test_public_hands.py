"""The public PokerStars hands, against a reading of their text that uses no part of Feltwise."""

import re
from collections import Counter
from decimal import Decimal

from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import BadRecord

OURS = re.compile(r"(Hold'em (?:No )?Limit|Omaha Pot Limit) (\((?!.*Cap)|- Level)")
NUMBER = r"\D?([\d.]+)"
WAGER = re.compile(f"^(.+): ((?:posts|calls|bets|raises).*?) {NUMBER}[ a-z-]*$", re.MULTILINE)
SELF_CONTRADICTORY = {
    "AnteTable.txt": "The bets make a pot of $0.90, but $0.50 is collected",
    "River.txt": "5d is dealt twice",
    "WithSittingOut.txt": "'Blahdieblah' is not in the list of seats",
}


def winnings(text):
    """By name: all that was collected, less all that went in and was matched."""
    play = text.partition("*** SUMMARY ***")[0]
    names = re.findall(r"^Seat \d+: (.+) \(\S+ in chips", play, re.MULTILINE)
    net = dict.fromkeys(names, Decimal(0))
    for street in re.split(r"\*\*\* (?:FLOP|TURN|RIVER)", play):
        bets = dict.fromkeys(names, Decimal(0))
        for name, verb, chips in WAGER.findall(street):
            if verb == "posts the ante":
                net[name] -= Decimal(chips)
            else:
                bets[name] = Decimal(chips) + (0 if verb.startswith("raises") else bets[name])
        for name, bet in bets.items():
            net[name] -= min(bet, sorted(bets.values())[-2])
    for name, chips in re.findall(f"^(.+) collected {NUMBER} from", play, re.MULTILINE):
        net[name] += Decimal(chips)
    return net


def test_every_complete_hand_of_our_games_gives_the_winnings_in_its_text(shared_hands):
    tally = Counter()
    for path in sorted((shared_hands / "pokerstars").rglob("*.txt")):
        encoding = "latin-1" if path.name == "2008-tournament.txt" else "utf-8-sig"
        texts = re.split(r"(?=PokerStars .*#\d+:)", path.read_text(encoding))[1:]
        records = list(HandFiles([path]))
        for text, record in zip(texts or [""], records, strict=True):
            if path.name in SELF_CONTRADICTORY:
                assert SELF_CONTRADICTORY[path.name] in record.cause
            elif not OURS.search(text) or "Total pot" not in text:
                assert isinstance(record, BadRecord), record.source
                tally["refused"] += 1
            else:
                assert not isinstance(record, BadRecord), record.message
                written = record.units.written
                ours = {name: written(record.net(seat)) for seat, name in enumerate(record.players)}
                assert ours == winnings(text), record.source
                assert written(record.rake) == Decimal(re.search(f"Rake {NUMBER}", text)[1])
                tally["read"] += 1
    assert tally == {"read": 128, "refused": 24}
