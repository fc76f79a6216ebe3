"""What the filters' menus offer."""

from pathlib import Path
from threading import Event
from typing import NamedTuple

from feltwise.base.language import N_, NC_, _
from feltwise.base.work import Progress
from feltwise.records.database.hero_actions import HeroAction
from feltwise.records.database.library import Library
from feltwise.records.database.sessions import Session, sessions
from feltwise.records.database.sources import PLAY, Source, game_name
from feltwise.records.grades import Verdict
from feltwise.records.units import SIGNS, Units
from feltwise.teach.review.version import strategy_version
from feltwise.ui.widgets.times import when
from feltwise.words.amounts import Amounts
from feltwise.words.numbers import plural

MOST_SESSIONS = 100  # an older one is opened from its report
RESULTS = {  # by `won` and `showdown`
    (None, None): N_("Any result"),
    (True, None): NC_("hands that were", "Won"),
    (False, None): NC_("hands that were", "Lost"),
    (None, True): N_("Showdowns"),
    (True, True): N_("Won at showdown"),
    (False, True): N_("Lost at showdown"),
}
ACTIONS = {
    None: N_("Any action"),
    HeroAction.PUT_MONEY_IN: N_("Put money in"),
    HeroAction.RAISED: N_("Raised pre-flop"),
    HeroAction.THREE_BET: N_("3-bet"),
    HeroAction.SAW_FLOP: N_("Saw the flop"),
    HeroAction.BET: N_("Bet post-flop"),
    HeroAction.CHECK_RAISED: N_("Check-raised"),
    HeroAction.ALL_IN: N_("Went all-in"),
    HeroAction.FOLDED: NC_("hands that were", "Folded"),
}
GRADES = {  # by `verdict` and `faultless`
    (None, False): N_("Any grade"),
    (None, True): N_("No fault"),
    (Verdict.INACCURACY, False): N_("Any fault"),
    (Verdict.MISTAKE, False): N_("Mistake or worse"),
    (Verdict.BLUNDER, False): N_("Blunder"),
}


class Stored(NamedTuple):
    """What there are hands of."""

    sources: list[Source]
    games: list[str]
    stakes: list[tuple[str, int]]
    sessions: list[Session]


def stored(folder: Path, _cancel: Event, _progress: Progress) -> Stored:
    library, newest = Library(folder), sessions(folder, strategy_version(), MOST_SESSIONS)
    return Stored(library.sources(), library.games(), library.stakes(), newest)


def stakes_choice(stakes: tuple[str, int]) -> str:
    money, hundredths = stakes
    places = 2 if hundredths % 100 else 0
    amount = Amounts(units=Units(places, money)).text(hundredths * 10**places // 100)
    unit = "" if money in (PLAY, *SIGNS) else f" {money}"
    return _("{amount} big blind").format(amount=amount + unit)


def session_choice(session: Session) -> str:
    began = when(session.first.played_at, today_briefly=True) or session.source.site_name
    hands = plural("{count} hand", "{count} hands", session.hands)
    return f"{began} · {game_name(session.first.game)} · {hands}"
