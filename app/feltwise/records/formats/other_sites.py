"""Sites whose own files Feltwise does not read, known by the first lines of their hands."""

import re
from collections.abc import Iterator

from feltwise.base.language import N_, _
from feltwise.records.formats.registry import Format
from feltwise.records.formats.text import Lines
from feltwise.records.record import BadRecord, Flaw

_HEADERS = {
    "Winamax": r"Winamax Poker - .*HandId",
    "888poker": r"\*{5} (?:888|Pacific|Cassava|LuckyAce).{0,40}Hand History",
    "Betfair": r"\*{5} Betfair.{0,20}Hand History",
    "partypoker": r"\*{5} Hand History for Game",
    "Ongame": r"\*{5} History for hand",
    "iPoker": r"GAME #\d+(?: Version:|: (?:Texas|Omaha))|(?:.*>\s*)?<game gamecode=",
    "Unibet": r"Unibet Hand #|Game #\d+: Table ",
    "Winning Poker Network (ACR)": r"Game started at: |(?:Game )?Hand #\d+ - ",
    "Ignition": r"Ignition Hand #",
    "Bovada": r"Bovada Hand #",
    "Bodog": r"Bodog[\w.]{0,8}(?: UK| Canada)? Hand #",
    "CoinPoker": r"CoinPoker Hand #",
    "Full Tilt": r"Full ?Tilt(?: ?Poker)? Game #",
    "Absolute Poker": r"Stage #\w+: ",
    "Microgaming": r"<Game hhversion=",
    "Merge": r"<game id=\"[\d-]+\" starttime=",
}
_SITES = list(_HEADERS)
_ANY = re.compile(rf"\s*+(?:{'|'.join(f'({each})' for each in _HEADERS.values())})", re.IGNORECASE)
_HEAD = 300  # characters of a line
WHAT_TO_DO = N_(
    "Have a tracker or a converter write the hands as Open Hand History or PokerStars text, "
    "and import that."
)


def site_of(line: str) -> str | None:
    found = _ANY.match(line, 0, _HEAD)
    return _SITES[found.lastindex - 1] if found and found.lastindex else None


def _hands(lines: Lines, file: str, _finished: bool) -> Iterator[BadRecord]:
    for number, line in lines:
        if site := site_of(line):
            cause = _("Feltwise does not read the hand files of {site}.").format(site=site)
            told = f"{cause} {_(WHAT_TO_DO)}"
            yield BadRecord(file, (), told, file=file, line=number, flaw=Flaw.OTHER_SITE, site=site)


def _opens_a_hand(line: str) -> bool:
    return site_of(line) is not None


OTHER_SITE = Format("", (), _opens_a_hand, _hands)
"""Each hand is refused by itself, so that they can be counted."""
