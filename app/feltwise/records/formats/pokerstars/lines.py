"""From the lines of a PokerStars hand to its transcript.

A name may hold anything, so lines are read from their ends, and names looked up among the seats.
"""

import re
from functools import lru_cache

from feltwise.base.language import _, current
from feltwise.records.formats.limits import MAX_LINES
from feltwise.records.formats.pokerstars.amounts import AMOUNT, chips
from feltwise.records.formats.pokerstars.corrections import correct
from feltwise.records.formats.pokerstars.payments import note_payment
from feltwise.records.formats.pokerstars.prizes import with_results
from feltwise.records.formats.pokerstars.summary import RUN_OF, SEAT_NUMBER, SummaryReader
from feltwise.records.formats.text import HandLines
from feltwise.records.formats.transcript import POSTS, BadLine, LoggedAction, Transcript, Verb
from feltwise.records.record import Flaw, Unreadable, not_played
from feltwise.rules.cards import Cards, parse_cards
from feltwise.rules.errors import Refused

SUMMARY, TIMED_OUT = "*** SUMMARY ***", "has timed out"
TABLE = re.compile(
    r"Table (?:ID )?['\u2018](?P<name>.*)['\u2019](?: +(?P<size>[0-9]{1,2})[- ]max)?"
    r"(?: +\([^()]*\))?(?: +Seat #(?P<button>[0-9]{1,2}) is the button)?",
    re.IGNORECASE,
)
_SEAT = re.compile(
    rf"Seat ([0-9]{{1,2}}): (.+) \(({AMOUNT})(?: in [cC]hips)?(?:, ([^()]*))?\)"
    r"(?: \[(?:hero|ME)\])?(,? is sitting out| out of hand.*)?"
)
_ACTION = re.compile(
    r"(?P<verb>folds|checks|calls|bets|raises|shows|mucks|does(?:n.t| not) show|straddles?"
    r"|posts(?: [a-z& -]*?[a-z])??)"
    rf"(?: hand)?(?: +(?:(?:{AMOUNT} )?to )?(?P<amount>{AMOUNT}))?(?: +\[(?P<cards>[^][]*)\])?"
    r"(?:,? +(?:and )?(?:is |goes |go )?all[- ]?in)*(?: +\([^()]*\))?\.?",
    re.IGNORECASE,
)
_FILLERS = frozenset(("posts", "the", "a", "an", "of", "and", "&", "blind", "blinds"))
_VERBS = {
    **dict.fromkeys(("ante", "big ante", "bomb pot", "bomb pot ante"), Verb.ANTE),
    "small": Verb.SMALL_BLIND,
    **dict.fromkeys(("big", "missed big"), Verb.BIG_BLIND),
    "small big": Verb.BOTH_BLINDS,
    **dict.fromkeys(("dead", "dead small", "missed"), Verb.DEAD_BLIND),
    **dict.fromkeys(("missed small", "missing small"), Verb.DEAD_BLIND),
    "button": Verb.BUTTON_BLIND,
    **dict.fromkeys(("straddle", "straddles", "second straddle", "re-straddle"), Verb.STRADDLE),
    "": Verb.POST,
    "folds": Verb.FOLD,
    "checks": Verb.CHECK,
    "calls": Verb.CALL,
    "bets": Verb.BET,
    "raises": Verb.RAISE,
    "shows": Verb.SHOW,
    "mucks": Verb.MUCK,
}
"""Without the fillers."""
_SIZED = ("calls", "bets", "raises", "posts", "straddle")
_FOR_THEM = ("(disconnect)", "(timeout)", "(timed out)")
_IDLE = re.compile(r"sits out|is sitting out|Chooses to .*|get an all-in insurance .*")
_OUTSIDE_POT = re.compile(
    r"(?P<name>.+?):? (?:(?P<pays>pays?|paid)|receive[sd]|gets?) "
    r"(?:[a-z -]*(?:cash[ -]?out|insurance)[a-z :]*\(?|(?=.* outside the pot))"
    rf"(?P<amount>{AMOUNT})(?:\)| outside the pot)?\.?",
    re.IGNORECASE,
)
_PRESENCE = re.compile(
    rf"(?P<name>.+?):? (?:(?P<late>{TIMED_OUT})(?: while(?: being)? disconnected)?"
    r"|(?P<gone>is disconnected|is sitting out)|is connected|has returned)"
)
_STREET = re.compile(
    r"\*\*\* ?(FIRST |SECOND |THIRD |)(?:FLOP|TURN|RIVER) ?\*\*\* *(?:\[[^][]*\] *)*\[([^][]*)\]",
    re.IGNORECASE,
)
_MARKER = re.compile(r"\*\*\* ?([A-Za-z -]+?) ?\*\*\*")
_DEALT = re.compile(r"Dealt to (.+) \[([^][]*)\]")
_RETURNED = re.compile(rf"Uncalled bet (?:of )?\(?({AMOUNT})\)? returned to (.+)")
_COLLECTED = re.compile(
    rf"(.+) collected \(?({AMOUNT})\)?(?: from (?:the )?(?:main |side )?pot(?:[- ][0-9]+)?)?\.?"
)
_CASHED_OUT = re.compile(rf"(.+) cashed out the hand(?: for ({AMOUNT}).*)?")
_CASH_DROP = re.compile(
    rf"(?:Cash Drop to Pot ?: total|STP added:|Splash dropped) ({AMOUNT})", re.IGNORECASE
)


def transcribe(text: Transcript, lines: HandLines) -> Transcript:
    """`text` has what the first line says."""
    return _Parser(text).read(lines)


class _Parser:
    def __init__(self, text: Transcript) -> None:
        self._text, self._places = text, text.units.places
        self._has_table = False
        self._away: set[str] = set()  # sitting out, which in a tournament is still dealt in
        self._absent: set[str] = set()  # until they return
        self._late: set[str] = set()  # for one action
        self._remarks: list[str] = []  # table events, and a tournament's results
        self._bounties: dict[str, str] = {}  # as the seats give them
        self._summary: SummaryReader | None = None

    def read(self, lines: HandLines) -> Transcript:
        text = self._text
        for number, line in lines[1:]:
            try:
                if self._summary:
                    self._summary.read(number, line)
                elif text.posts or text.actions:
                    self._play(number, line)
                else:
                    self._table(number, line)
            except BadLine:
                raise
            except Refused as error:
                raise BadLine(number, error) from error
        if self._summary:
            self._summary.finish()
        text.dealt_in = (self._summary.dealt_in if self._summary else set(text.chairs)) - self._away
        correct(text)
        if not self._has_table or text.button < 0:
            raise Unreadable(
                _("The hand has no line such as \"Table 'X' 6-max Seat #1 is the button\".")
            )
        text.cut_short = self._cut_short(lines)
        if text.tournament:
            text.tournament = with_results(text, text.tournament, self._remarks, self._bounties)
        return text

    def _cut_short(self, lines: HandLines) -> Unreadable | None:
        if self._summary and self._summary.is_whole:
            return None
        if len(lines) >= MAX_LINES:
            cause = _("The hand is over the limit of {most} lines.")
            return Unreadable(cause.format(most=current().notation.whole(MAX_LINES)))
        cause = _("The hand is cut short: it has no summary.")
        if self._summary:
            cause = _("The hand is cut short: its summary is not whole.")
        return BadLine(lines[-1][0], cause, Flaw.CUT_SHORT)

    def _table(self, number: int, line: str) -> None:
        text = self._text
        if line.startswith("Seat ") and (seat := _seat(line, self._places)):
            chair, name, stack, bounty, away = seat
            text.seat(chair, name, stack)
            if bounty:
                self._bounties[name] = bounty
            if away:
                self._away.add(name)
                self._absent.add(name)
        elif not self._has_table and (table := TABLE.fullmatch(line)):
            text.table, text.button = table["name"].strip(), int(table["button"] or 0) - 1
            text.table_size = int(table["size"]) if table["size"] else None
            self._has_table = True
        elif SEAT_NUMBER.match(line) and line.rpartition(": ")[0] not in text.chairs:
            raise Unreadable(_("A seat is written as 'Seat 1: NAME (1500 in chips)'."))
        else:
            self._play(number, line)

    def _play(self, number: int, line: str) -> None:
        text = self._text
        name, _colon, words = line.rpartition(": ")
        name = name.rstrip()
        if name in text.chairs and (action := _action(words.lstrip(), self._places)):
            absent = name in self._absent or name in self._late or words.endswith(_FOR_THEM)
            verb, put_in, cards = action
            if text.second_board and put_in:
                raise not_played(_("hands with two boards from the flop"))
            text.log(LoggedAction(number, name, verb, put_in, cards, absent))
            if absent and verb not in POSTS:
                self._late.discard(name)
                if put_in:  # nobody puts chips in for a player
                    self._absent.discard(name)
        elif line.startswith("Dealt to ") and line[9:] in text.chairs:
            pass  # face down
        elif line.endswith('"') and ' said, "' in line:
            pass  # chat may look like any other line
        elif line.startswith("***") and (stage := _stage(line)):
            self._begin(number, stage)
        elif (back := _RETURNED.fullmatch(line)) and back[2] in text.chairs:
            self._add(text.returned, back[2], back[1])
        elif (dealt := _DEALT.fullmatch(line)) and not self._begins_with_a_name(dealt):
            if (name := dealt[1].strip()) not in text.chairs:
                raise text.doubt or _not_seated(number, name)
            text.learn(number, name, parse_cards(dealt[2]))
            if text.cards[name]:
                text.dealt_to.add(name)
        elif " collected " in line and (won := _COLLECTED.fullmatch(line)):
            self._pay(number, text.collected, won)
        else:
            self._remark(number, line, name, words)

    def _begins_with_a_name(self, dealt: re.Match[str]) -> bool:
        """And only looks like a deal, as when "Dealt to" eliminates "[As Kd]"."""
        chairs = self._text.chairs
        begins = (dealt.string.startswith(f"{name} ") for name in chairs)
        return dealt[1].strip() not in chairs and any(begins)

    def _begin(self, number: int, stage: re.Match[str]) -> None:
        text = self._text
        if stage.re is _STREET:
            boards = {2: text.second_board, 3: text.third_board}
            board = boards.get(RUN_OF[stage[1].upper()], text.actions)
            board.append(LoggedAction(number, "", Verb.BOARD, 0, parse_cards(stage[2])))
        elif stage[1].upper() == "SUMMARY":
            self._summary = SummaryReader(text)

    def _add(self, sums: dict[str, int], name: str, amount: str, sign: int = 1) -> None:
        sums[name] = sums.get(name, 0) + sign * chips(amount, self._places)

    def _pay(self, number: int, sums: dict[str, int], told: re.Match[str]) -> None:
        text, name = self._text, told[1].strip()
        name = name if name in text.chairs else name.removesuffix(":")
        if name in text.chairs:
            self._add(sums, name, told[2] or "0")
        else:
            self._remarks.append(told.string)
            text.doubt = text.doubt or _not_seated(number, name)

    def _remark(self, number: int, line: str, name: str, words: str) -> None:
        text = self._text
        if cashed_out := _CASHED_OUT.fullmatch(line):
            self._pay(number, text.cashed_out, cashed_out)
        elif (outside := _OUTSIDE_POT.fullmatch(line)) and outside["name"] in text.chairs:
            sign = -1 if outside["pays"] else 1
            self._add(text.outside_pot, outside["name"], outside["amount"], sign)
        elif drop := _CASH_DROP.fullmatch(line):
            text.cash_drop += chips(drop[1], self._places)
        elif line.lower() in ("hand cancelled", "hand canceled"):
            raise Unreadable(_("The hand was cancelled."), Flaw.CANCELLED)
        else:
            self._remarks.append(line)
            if presence := _PRESENCE.fullmatch(line):
                self._note_presence(presence)
            elif not _IDLE.fullmatch(words):
                note_payment(text, number, line)
            if name and not text.doubt and not _IDLE.fullmatch(words):
                self._doubt(number, name, words)

    def _doubt(self, number: int, name: str, words: str) -> None:
        if name in self._text.chairs:
            cause = _("{words} is not an action.").format(words=repr(words[:60]))
            self._text.doubt = BadLine(number, cause)
        elif _ACTION.fullmatch(words):
            self._text.doubt = _not_seated(number, name)

    def _note_presence(self, told: re.Match[str]) -> None:
        if told["late"]:
            self._late.add(told["name"])
        elif told["gone"]:
            self._absent.add(told["name"])
        else:
            self._absent.discard(told["name"])


def _not_seated(number: int, name: str) -> BadLine:
    return BadLine(number, _("{name} is not in the list of seats.").format(name=repr(name[:60])))


@lru_cache(maxsize=64)
def _stage(line: str) -> re.Match[str] | None:
    return _STREET.fullmatch(line) or _MARKER.fullmatch(line)


@lru_cache(maxsize=4096)
def _action(words: str, places: int) -> tuple[Verb, int, Cards] | None:
    found = _ACTION.fullmatch(words)
    if not found or (told := found["verb"].lower()).startswith(_SIZED) != bool(found["amount"]):
        return None
    telling = " ".join(word for word in told.split() if word not in _FILLERS)
    if not (verb := Verb.MUCK if told.startswith("does") else _VERBS.get(telling)):
        raise not_played(_("hands with {post}").format(post=repr(told[:60])))
    return verb, chips(found["amount"] or "0", places), parse_cards(found["cards"] or "")


@lru_cache(maxsize=256)  # a player who folds has the same line in the next hand
def _seat(line: str, places: int) -> tuple[int, str, int, str | None, bool] | None:
    if not (found := _SEAT.fullmatch(line)):
        return None
    return int(found[1]) - 1, found[2].strip(), chips(found[3], places), found[4], bool(found[5])
