"""What each entry of a log says, in the wordings of every year."""

import re
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.records.formats.transcript import PAYS, Verb
from feltwise.records.record import Unreadable
from feltwise.records.units import written_amount
from feltwise.rules.cards import SUIT_SYMBOLS, Cards, parse_cards

Amount = int | Decimal

PLAYER = r'"(.*? @ [\w-]++|[^"]++)"'
AMOUNT = r"[$€£]?(\d(?:[\d,]*\d)?(?:\.\d++)?)"
OF_A_PLAYER = re.compile(rf"{PLAYER} ++(.+)")
OWN_CARDS = "Your hand is "

_POSTS = {  # the first that fits
    "ante": Verb.ANTE,
    "straddle": Verb.STRADDLE,
    "dead|miss.* small": Verb.DEAD_BLIND,
    "miss": Verb.POST,
    "small": Verb.SMALL_BLIND,
    "big": Verb.BIG_BLIND,
}
_WITH_CHIPS = re.compile(rf"(posts|calls|bets|raises|goes|collected|gained|wins|paid)\D*?{AMOUNT}")
_PAID = re.compile(rf"(?:(?:has|is|was) )?{PAYS}\D*?{AMOUNT}")
_TO_A_PLAYER = re.compile(rf" to {PLAYER}")
_HELD = re.compile(r"\(hand: ([^()]+)\)")
_SHOWN = re.compile(r"shows (?:an? )?(.+?)\.?")
_NO_PLAY = ("choose", "chose", "will ", "mucks", "does not", "doesn't", "decided")
# A spreadsheet takes the file for Windows' or the Mac's old encoding, and may save it so.
_MISREAD = [
    (symbol.encode().decode(encoding), letter)
    for letter, symbol in SUIT_SYMBOLS.items()
    for encoding in ("cp1252", "mac_roman", "latin-1")
] + [("♠".encode().decode("cp1252").strip(), "s")]


class Other(Enum):
    BOMB = auto()  # the forced bet of a bomb pot
    COLLECT = auto()
    RETURN = auto()  # of an uncalled bet
    PAY = auto()  # another player, as for the 7-2 bounty
    PAYMENT = auto()  # of any other kind, or the sum of what the others paid
    NOTHING = auto()
    UNKNOWN = auto()


class Told(NamedTuple):
    verb: Verb | Other
    amount: Amount = 0  # for a wager or a live blind, the player's total on the street
    cards: Cards = ()
    payee: str = ""


def player_id(player: str) -> str:
    """Of `name @ id`. A name may change between hands, and two players may share one."""
    return player.rpartition(" @ ")[2]


def player_name(player: str) -> str:
    return player.rpartition(" @ ")[0].strip() or player


@lru_cache(maxsize=4096)
def read_cards(text: str) -> Cards:
    if re.search(r"\w\?", text):
        cause = _("The suits were lost when the log was saved again: import the site's own file.")
        raise Unreadable(cause)
    for misread, letter in _MISREAD:
        text = text.replace(misread, letter)
    return parse_cards(text)


@lru_cache(maxsize=4096)  # the same blinds and bets come in hand after hand
def told(words: str) -> Told:
    """Of what follows a player's name."""
    if words.startswith(("folds", "checks")):
        return Told(Verb.FOLD if words[0] == "f" else Verb.CHECK)
    if shown := _SHOWN.fullmatch(words):
        return Told(Verb.SHOW, cards=read_cards(shown[1]))
    if not (found := _WITH_CHIPS.match(words)):
        if paid := _PAID.match(words):
            return Told(Other.PAYMENT, written_amount(paid[1]))
        return Told(Other.NOTHING if words.startswith(_NO_PLAY) else Other.UNKNOWN)
    amount = written_amount(found[2])
    match found[1]:
        case "paid" if payee := _TO_A_PLAYER.search(words):
            return Told(Other.PAY, amount, payee=payee[1])
        case "paid":
            return Told(Other.PAYMENT, amount)
        case "collected" if not re.match(" from (the )?((main|side) )?pot", words[found.end() :]):
            return Told(Other.PAYMENT, amount)
        case "collected" | "gained" | "wins":
            held = _HELD.search(words)
            return Told(Other.COLLECT, amount, read_cards(held[1]) if held else ())
        case _ if "bomb pot" in words:
            return Told(Other.BOMB, amount)
        case "posts":
            verbs = (verb for kind, verb in _POSTS.items() if re.search(kind, found[0]))
            return Told(next(verbs, Other.UNKNOWN), amount)
        case verb:
            return Told(Verb.CALL if verb == "calls" else Verb.BET, amount)
