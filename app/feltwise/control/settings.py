"""The person's preferences, remembered in an INI file."""

import json
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from feltwise.base.language import _
from feltwise.game.cash import TOP_UP_POINTS
from feltwise.game.options import CHOICES, Options
from feltwise.game.pace import SPEEDS
from feltwise.game.shot_clock import TURN_SECONDS
from feltwise.game.sizes import AFTER_THE_FLOP, BEFORE_THE_FLOP, parse_sizes
from feltwise.game.table import DEFAULT_NAME
from feltwise.records.database.forms.play import decoding, to_json
from feltwise.records.database.forms.sitting import read_options, write_options
from feltwise.rules.errors import InvalidSetup, Refused
from feltwise.teach.coach.learner import BY_PROGRESS, DEPTHS
from feltwise.words.languages import SYSTEM

LONGEST_NAME = 20
FACES = tuple(f"person-{number}" for number in range(1, 19))  # drawn from `faces.toml`
FELTS = ("green", "blue", "red", "purple", "slate")
ROUND_LENGTHS = (10, 20)
TEXT_SIZES = ("normal", "large", "larger")
# Written into a new profile's settings. Whoever played before there were any keeps the defaults.
BEGINNER: dict[str, Any] = {"four_colours": False, "coach_depth": BY_PROGRESS}


@dataclass(frozen=True, kw_only=True)
class Preferences:
    name: str = DEFAULT_NAME
    face: str = FACES[0]
    language: str = SYSTEM  # or a code. One that this version lacks counts as the system's
    speed: str = "normal"
    reduced_motion: bool = False
    text_size: str = "normal"
    high_contrast: bool = False
    four_colours: bool = True
    felt: str = "green"
    big_blinds: bool = False  # show amounts in big blinds
    sizes_before: str = BEFORE_THE_FLOP  # the presets, as they were typed
    sizes_after: str = AFTER_THE_FLOP
    top_up_under: int = 0  # per cent of a full stack
    shot_clock: int = 0  # seconds for a turn; 0 for none
    show_undealt: bool = False  # unasked, after each hand
    auto_muck: bool = False
    wait_between_hands: bool = False
    coach: bool = True
    coach_depth: str = "ranges"  # or `BY_PROGRESS`, which is written for anyone new to the game
    tips: bool = True  # for a beginner, after a clear mistake
    grid_explained: bool = False
    hud: bool = False  # the opponents' figures at the table
    sound: bool = True
    volume: int = 70
    level: str = "novice"  # of the bots, in every game
    watched_folder: str = ""  # whose hands are imported as they come; empty for none
    streak: bool = False  # shown on the Learn page
    round_length: int = ROUND_LENGTHS[0]  # in Train, as are the rest
    whole_hands: bool = False
    close_only: bool = False
    auto_advance: bool = False

    def __post_init__(self) -> None:
        if not (self.speed in SPEEDS and self.felt in FELTS and 0 <= self.volume <= 100):
            raise InvalidSetup(_("A setting is out of range."))
        if self.top_up_under not in TOP_UP_POINTS or self.shot_clock not in TURN_SECONDS:
            raise InvalidSetup(_("A setting is out of range."))
        parse_sizes(self.sizes_before)
        parse_sizes(self.sizes_after)
        if self.face not in FACES:
            raise InvalidSetup(_("{face} is not a face.").format(face=self.face))
        if self.text_size not in TEXT_SIZES:
            raise InvalidSetup(
                _("{text_size} is not a size of text.").format(text_size=self.text_size)
            )
        if self.coach_depth not in (BY_PROGRESS, *DEPTHS):
            raise InvalidSetup(
                _("{coach_depth} is not a depth of the coach.").format(coach_depth=self.coach_depth)
            )
        if self.round_length not in ROUND_LENGTHS:
            raise InvalidSetup(
                _("{round_length} is not the length of a round.").format(
                    round_length=self.round_length
                )
            )
        if self.level not in CHOICES["level"]:
            raise InvalidSetup(_("{level} is not a level.").format(level=self.level))
        if not 0 < len(self.name) <= LONGEST_NAME:
            raise InvalidSetup(_("A name has 1 to {most} characters.").format(most=LONGEST_NAME))


Group = TypeVar("Group", Preferences, Options)


def _plain(values: Preferences | Options) -> list[str]:
    return [each.name for each in fields(values) if each.name not in ("own_structure", "party")]


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._file = QSettings(str(path), QSettings.Format.IniFormat, self)
        self.now = self._read("preferences", Preferences())

    def change(self, *, remember: bool = True, **values: Any) -> None:
        self.now = replace(self.now, **values)
        if remember:
            self._write("preferences", values)
        self.changed.emit()

    @property
    def stored(self) -> bool:
        """Whether every change has reached the file."""
        return self._file.status() is not QSettings.Status.AccessError

    def has(self, preference: str) -> bool:
        return self._file.contains(f"preferences/{preference}")

    def settle(self, preference: str) -> None:
        """Store it as it stands, if it never has been."""
        if not self.has(preference):
            self._write("preferences", {preference: getattr(self.now, preference)})

    def read_again(self) -> None:
        self._file.sync()
        self.now = self._read("preferences", Preferences())
        self.changed.emit()

    def options(self, game: str) -> Options:
        """As last chosen for the game, with the level that all games share."""
        return replace(self._read(game, Options.usual(game)), level=self.now.level)

    def remember_options(self, options: Options) -> None:
        self._write(options.card, {each: getattr(options, each) for each in _plain(options)})
        own = options.own_structure
        self._write(options.card, {"structure": own.name if own else ""})

    @property
    def party(self) -> Options | None:
        """The game that several people last sat down to."""
        with suppress(Refused), decoding():
            return read_options(json.loads(str(self._file.value("party/options", "", str))))
        return None

    def remember_party(self, options: Options) -> None:
        self._write("party", {"options": to_json(write_options(options))})

    def structure_name(self, game: str) -> str:
        """Of the person's own structure, if one was last chosen for the game."""
        return str(self._file.value(f"{game}/structure", "", str))

    @property
    def geometry(self) -> QByteArray:
        saved = self._file.value("window/geometry")
        return saved if isinstance(saved, QByteArray) else QByteArray()

    def remember_geometry(self, geometry: QByteArray) -> None:
        self._write("window", {"geometry": geometry})

    def _read(self, group: str, values: Group) -> Group:
        for name in _plain(values):
            usual = getattr(values, name)
            stored: Any = self._file.value(f"{group}/{name}", usual, type(usual))
            try:
                values = values if stored == usual else replace(values, **{name: stored})
            except (Refused, TypeError):
                continue  # one spoilt line must not cost the others
        return values

    def _write(self, group: str, values: dict[str, Any]) -> None:
        for name, value in values.items():
            self._file.setValue(f"{group}/{name}", value)
        self._file.sync()
