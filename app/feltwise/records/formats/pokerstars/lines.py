"""From the lines of a PokerStars hand to its transcript.

A name may hold anything, so lines are read from their ends, and names looked up among the seats.
"""

import re
from functools import lru_cache

from feltwise.base.language import _
from feltwise.records.formats.limits import MAX_LINES
from feltwise.records.formats.pokerstars.header import AMOUNT, chips, read_header
from feltwise.records.formats.pokerstars.prizes import with_results
from feltwise.records.formats.text import HandLines
from feltwise.records.formats.transcript import POSTS, BadLine, LoggedAction, Transcript, Verb
from feltwise.records.record import Unreadable
from feltwise.rules.cards import Cards, parse_cards
from feltwise.rules.errors import Refused

SUMMARY, RUN_TWICE = "*** SUMMARY ***", "Hand was run twice"
TABLE = re.compile(
    r"Table ['\u2018](?P<name>.*)['\u2019](?: (?P<size>[0-9]{1,2})-max)?(?: \([^()]*\))?"
    r" Seat #(?P<button>[0-9]{1,2}) is the button",
    re.IGNORECASE,
)
_SEAT = re.compile(
    rf"Seat ([0-9]{{1,2}}): (.+) \(({AMOUNT})(?: in chips)?(?:, [^()]*)?\)"
    r"( is sitting out| out of hand.*)?"
)
_ACTION = re.compile(
    r"(?P<verb>folds|checks|calls|bets|raises|shows|mucks|doesn.t show|posts(?: [a-z& ]*[a-z])?)"
    rf"(?: hand)?(?: (?:{AMOUNT} to )?(?P<amount>{AMOUNT}))?(?: \[(?P<cards>[^][]*)\])?"
    r"(?: and is all-in)?(?: \([^()]*\))?"
)
_VERBS = {
    **dict.fromkeys(("posts the ante", "posts ante"), Verb.ANTE),
    **dict.fromkeys(("posts the big blind ante", "posts big blind ante"), Verb.ANTE),
    "posts small blind": Verb.SMALL_BLIND,
    "posts big blind": Verb.BIG_BLIND,
    "posts small & big blinds": Verb.BOTH_BLINDS,
    "posts dead blind": Verb.DEAD_BLIND,
    "posts button blind": Verb.BUTTON_BLIND,
    "posts straddle": Verb.STRADDLE,
    "posts": Verb.POST,
    "folds": Verb.FOLD,
    "checks": Verb.CHECK,
    "calls": Verb.CALL,
    "bets": Verb.BET,
    "raises": Verb.RAISE,
    "shows": Verb.SHOW,
    "mucks": Verb.MUCK,
}
_SIZED = ("calls", "bets", "raises", "posts")
_IDLE = ("sits out", "is sitting out")
TIMED_OUT = "has timed out"
_PRESENCE = re.compile(
    rf"(?P<name>.+?):? (?:(?P<late>{TIMED_OUT})(?: while(?: being)? disconnected)?"
    r"|(?P<gone>is disconnected|is sitting out)|is connected|has returned)"
)
RUNS = {0: "", 1: "FIRST ", 2: "SECOND "}
_RUN_OF = {word: run for run, word in RUNS.items()}
_STREET = re.compile(
    r"\*\*\* (FIRST |SECOND |)(?:FLOP|TURN|RIVER) \*\*\* (?:\[[^][]*\] ?)*\[([^][]*)\]"
)
_THRICE = re.compile(r"\*\*\* THIRD [A-Z ]+ \*\*\*[][\w ]*")
_DEALT = re.compile(r"Dealt to (.+) \[([^][]*)\]")
_COLLECTED = re.compile(rf"(.+) collected ({AMOUNT}) from (?:main |side )?pot(?:-[0-9]+)?")
_CASHED_OUT = re.compile(rf".+ cashed out the hand(?: for {AMOUNT}.*)?")
_TOTAL = re.compile(rf"Total pot ({AMOUNT})[^|]*\| Rake ({AMOUNT})(?: *\|.*)?")
_BOARD = re.compile(r"(FIRST |SECOND |)Board \[([^][]*)\]")
_SEAT_NUMBER = re.compile(r"Seat ([0-9]{1,2}): ")
_OUTCOME = re.compile(
    r" *(?: \([a-z/ ]+\))* (?:(?P<verb>showed|mucked) \[(?P<cards>[^][]*)\]|mucked$"
    r"|folded (?:before|on the) (?:Flop|Turn|River)|collected \(.*\))"
)


def transcribe(lines: HandLines) -> Transcript:
    return _Parser(read_header(lines[0][1])).read(lines)


class _Parser:
    def __init__(self, text: Transcript) -> None:
        self._text, self._places = text, text.units.places
        self._has_table = False
        self._away: set[str] = set()  # sitting out, which in a tournament is still dealt in
        self._absent: set[str] = set()  # until they return
        self._late: set[str] = set()  # for one action
        self._remarks: list[str] = []  # table events, and a tournament's results
        self._summed_up: set[str] = set()
        self._summary_goes_on = False  # past the totals and the board

    def read(self, lines: HandLines) -> Transcript:
        text, summing_up = self._text, False
        for number, line in lines[1:]:
            try:
                if summing_up:
                    self._summary(number, line)
                elif line == SUMMARY:
                    summing_up = True
                elif text.posts or text.actions:
                    self._play(number, line)
                else:
                    self._table(number, line)
            except BadLine:
                raise
            except Refused as error:
                raise BadLine(number, error) from None
        if not self._has_table:
            raise Unreadable(
                _("The hand has no line such as \"Table 'X' 6-max Seat #1 is the button\".")
            )
        text.dealt_in = (self._summed_up if summing_up else set(text.chairs)) - self._away
        text.cut_short = self._cut_short(lines, summing_up)
        if text.tournament:
            text.tournament = with_results(text.tournament, self._remarks, text.players)
        return text

    def _cut_short(self, lines: HandLines, summing_up: bool) -> Unreadable | None:
        """A summary may be abridged to its totals, but if it tells of a seat it tells of all."""
        abridged = not self._summed_up and not self._summary_goes_on
        if self._text.result_line and (abridged or self._summed_up >= set(self._text.players)):
            return None
        if len(lines) >= MAX_LINES:
            cause = _("The hand is over the limit of {most} lines.")
            return Unreadable(cause.format(most=f"{MAX_LINES:,}"))
        if summing_up:
            return BadLine(lines[-1][0], _("The hand is cut short: its summary is not whole."))
        return BadLine(lines[-1][0], _("The hand is cut short: it has no summary."))

    def _table(self, number: int, line: str) -> None:
        text = self._text
        if seat := _seat(line, self._places):
            chair, name, stack, away = seat
            text.seat(chair, name, stack)
            if away:
                self._away.add(name)
                self._absent.add(name)
        elif not self._has_table and (table := TABLE.fullmatch(line)):
            text.table, text.button = table["name"].strip(), int(table["button"]) - 1
            text.table_size = int(table["size"]) if table["size"] else None
            self._has_table = text.button >= 0
        elif _SEAT_NUMBER.match(line) and line.rpartition(": ")[0] not in text.chairs:
            raise Unreadable(_("A seat is written as 'Seat 1: NAME (1500 in chips)'."))
        else:
            self._play(number, line)

    def _play(self, number: int, line: str) -> None:
        text = self._text
        name, _colon, words = line.rpartition(": ")
        name = name.rstrip()
        if name in text.chairs and (action := _action(words.lstrip(), self._places)):
            absent = name in self._absent or name in self._late
            text.log(LoggedAction(number, name, *action, absent))
            if absent and action[0] not in POSTS:
                self._late.discard(name)
                if action[1]:  # nobody puts chips in for a player
                    self._absent.discard(name)
        elif line.endswith('"') and ' said, "' in line:
            pass
        elif street := _STREET.fullmatch(line):
            log = text.second_board.append if _RUN_OF[street[1]] == 2 else text.log
            log(LoggedAction(number, "", Verb.BOARD, 0, parse_cards(street[2])))
        elif (
            line.startswith("Uncalled bet (") and line.partition(") returned to ")[2] in text.chairs
        ):
            text.returns_bets = True
        elif dealt := _DEALT.fullmatch(line):
            if (name := dealt[1].strip()) not in text.chairs:
                raise text.doubt or _not_seated(number, name)
            text.dealt_to.add(name)
            text.learn(number, name, parse_cards(dealt[2]))
        elif " from " in line and (won := _COLLECTED.fullmatch(line)):
            self._collect(number, line, won[1].strip(), chips(won[2], self._places))
        elif line != "*** HOLE CARDS ***":
            self._remark(number, line, name, words)

    def _collect(self, number: int, line: str, name: str, amount: int) -> None:
        text = self._text
        if name in text.chairs:
            text.collected[name] = text.collected.get(name, 0) + amount
        else:
            self._remarks.append(line)
            text.doubt = text.doubt or _not_seated(number, name)

    def _remark(self, number: int, line: str, name: str, words: str) -> None:
        if _THRICE.fullmatch(line):
            raise Unreadable(_("Feltwise does not play hands that are run more than twice."))
        if _CASHED_OUT.fullmatch(line):
            raise Unreadable(_("Feltwise does not play hands with a cash-out."))
        if line.lower() in ("hand cancelled", "hand canceled"):
            raise Unreadable(_("The hand was cancelled."))
        self._remarks.append(line)
        if presence := _PRESENCE.fullmatch(line):
            self._note_presence(presence)
        if name and words not in _IDLE and not self._text.doubt:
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

    def _summary(self, number: int, line: str) -> None:
        text = self._text
        if seat := _SEAT_NUMBER.match(line):
            self._summary_goes_on = True
            if name := text.names.get(int(seat[1]) - 1):
                self._outcome(number, name, line[seat.end() :].lstrip())
        elif not text.result_line and (total := _TOTAL.fullmatch(line)):
            text.result_line = number
            text.total, text.rake = chips(total[1], self._places), chips(total[2], self._places)
        elif (board := _BOARD.fullmatch(line)) and _RUN_OF[board[1]] not in text.boards:
            text.boards[_RUN_OF[board[1]]] = parse_cards(board[2])
        elif line != RUN_TWICE:
            self._summary_goes_on = True

    def _outcome(self, number: int, name: str, words: str) -> None:
        if words.startswith(name) and (outcome := _outcome(words[len(name) :])):
            showed, cards = outcome
            self._summed_up.add(name)
            if showed:
                self._text.showed.add(name)
            if cards:
                self._text.learn(number, name, cards)


def _not_seated(number: int, name: str) -> BadLine:
    return BadLine(number, _("{name} is not in the list of seats.").format(name=repr(name[:60])))


@lru_cache(maxsize=4096)
def _action(words: str, places: int) -> tuple[Verb, int, Cards] | None:
    found = _ACTION.fullmatch(words)
    if not found or found["verb"].startswith(_SIZED) != bool(found["amount"]):
        return None
    verb = Verb.MUCK if words.startswith("doesn") else _VERBS.get(" ".join(found["verb"].split()))
    if not verb:
        raise Unreadable(_("Feltwise does not play with {post}.").format(post=repr(found["verb"])))
    return verb, chips(found["amount"] or "0", places), parse_cards(found["cards"] or "")


@lru_cache(maxsize=256)  # a player who folds has the same line in the next hand
def _seat(line: str, places: int) -> tuple[int, str, int, bool] | None:
    if not (found := _SEAT.fullmatch(line)):
        return None
    return int(found[1]) - 1, found[2].strip(), chips(found[3], places), bool(found[4])


@lru_cache(maxsize=256)
def _outcome(words: str) -> tuple[bool, Cards] | None:
    found = _OUTCOME.match(words)
    return (found["verb"] == "showed", parse_cards(found["cards"] or "")) if found else None
