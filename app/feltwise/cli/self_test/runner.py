"""Runs every check in one real window, and goes on past any that fails."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QApplication

from feltwise.cli.self_test import contents, history, play, screens
from feltwise.cli.self_test.waiting import Failed
from feltwise.control.context import Context
from feltwise.control.jobs import wait_for_all
from feltwise.game.options import GAMES
from feltwise.profile import Profile
from feltwise.ui.shell.application import start_qt
from feltwise.ui.shell.window import Window

log = logging.getLogger("feltwise")


@dataclass(frozen=True)
class Outcome:
    name: str
    passed: bool
    detail: str


def outcomes(profile: Profile) -> Iterator[Outcome]:
    if not QApplication.instance():
        start_qt()
    context = Context.open(profile)
    context.settings.change(speed="instant", wait_between_hands=True, sound=False)
    window = Window(context)
    try:
        window.open_lobby()
        window.show()
        for name, check in checks(window).items():
            yield outcome_of(name, check)
    finally:
        window.close()
        window.context.close()
    wait_for_all()


def checks(window: Window) -> dict[str, Callable[[], str]]:
    return {
        "Desktop": contents.desktop,
        "Fonts": contents.fonts,
        "Icons": contents.icons,
        "Sounds": contents.sounds,
        "Licences": contents.licences,
        "Languages": contents.languages,
        "Odds": contents.odds,
        "Bots": contents.bots,
        "Arena": contents.arena,
        "Cheat sheet": partial(contents.cheat_sheet, window.context.profile),
        "Lobby": partial(play.lobby, window),
        "Lessons": partial(play.every_lesson, window),
        "Train": partial(play.training, window),
        **{f"Playing {game}": partial(play.hands, window, game) for game in GAMES},
        "Study": partial(play.study, window),
        "Home game": partial(play.home_game, window),
        "Saving": partial(play.saved_hands, window),
        "History": partial(history.listed, window),
        "Replayer": partial(history.replayed, window),
        "Hand files": partial(history.hand_file, window),
        "Watched folder": partial(history.watched_folder, window),
        "Report": partial(history.reported, window),
        "Statistics": partial(history.statistics, window),
        "Many tables": partial(play.many_tables, window),
        "Several people": partial(play.several_people, window),
        "Over a table": partial(screens.over_a_table, window),
        "Class": partial(screens.a_class, window),
        "Dialogs": partial(screens.dialogs, window),
        "Profiles": partial(play.another_profile, window),
    }


def outcome_of(name: str, check: Callable[[], str]) -> Outcome:
    with _unseen_errors() as errors:
        try:
            found = check()
        except Exception as error:
            errors.append(_describe(error))
    return Outcome(name, not errors, errors[0] if errors else found)


@contextmanager
def _unseen_errors() -> Iterator[list[str]]:
    """An error in a slot, or in a bot, is only logged, and the game carries on."""
    errors: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            error = record.exc_info[1] if record.exc_info else None
            errors.append(_describe(error) if error else record.getMessage())

    listener, hook = Listener(logging.WARNING), sys.excepthook
    log.addHandler(listener)
    sys.excepthook = lambda _kind, error, _trace: errors.append(_describe(error))
    try:
        yield errors
    finally:
        sys.excepthook = hook
        log.removeHandler(listener)


def _describe(error: BaseException) -> str:
    return str(error) if isinstance(error, Failed) else f"{type(error).__name__}: {error}"
