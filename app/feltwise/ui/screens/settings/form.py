"""Every preference. A change applies at once, and one made elsewhere shows here."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Slot
from PySide6.QtWidgets import QFrame, QSlider, QWidget

from feltwise.base.language import _
from feltwise.control.settings import FELTS, Settings
from feltwise.game.shot_clock import TURN_SECONDS
from feltwise.game.sizes import AFTER_THE_FLOP, BEFORE_THE_FLOP
from feltwise.teach.coach.learner import depth_labels
from feltwise.ui.screens.settings.sizes_box import SizesBox, how_to_type
from feltwise.ui.table.sounds import play_sound
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.forms import ComboBox, form, tick_box
from feltwise.ui.widgets.layouts import STRETCH, column, frame
from feltwise.ui.widgets.reflow import Reflow
from feltwise.words.languages import SYSTEM, language_names


class SettingsForm(QFrame):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._shows: dict[str, Callable[[Any], None]] = {}  # how each field is set
        self._volume = QSlider(Qt.Orientation.Horizontal)
        self._volume.setMaximum(100)
        self._volume.setTracking(False)
        self._volume.setValue(settings.now.volume)
        self._volume.valueChanged.connect(self._setter("volume"))
        self._volume.valueChanged.connect(partial(play_sound, "chips"))
        languages = {SYSTEM: _("The system's"), **language_names()}
        if settings.now.language not in languages:
            languages[settings.now.language] = settings.now.language
        self.language = self._menu("language", languages)
        speeds = {"normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
        sizes = {"normal": _("Normal"), "large": _("Large"), "larger": _("Larger")}
        colours = (_("Green"), _("Blue"), _("Red"), _("Purple"), _("Slate"))
        play = _group(
            _("Playing"),
            (_("Speed"), self._menu("speed", speeds)),
            (
                _("Amounts"),
                self._menu("big_blinds", {False: _("In chips"), True: _("In big blinds")}),
            ),
            ("", self._tick("auto_muck", _("Muck beaten hands without asking"))),
            ("", self._tick("wait_between_hands", _("Wait for me between hands"))),
            ("", self._tick("coach", _("Show the coach at the table"))),
            (_("Coach's detail"), self._menu("coach_depth", depth_labels())),
            ("", self._tick("tips", _("Give a beginner a tip after a mistake"))),
            ("", self._tick("hud", _("Show opponents' statistics (HUD)"))),
        )
        senses = _group(
            _("Sight and sound"),
            (_("Language"), self.language),
            (_("Text size"), self._menu("text_size", sizes)),
            (
                _("Deck"),
                self._menu("four_colours", {True: _("Four colours"), False: _("Two colours")}),
            ),
            (_("Felt colour"), self._menu("felt", dict(zip(FELTS, colours, strict=True)))),
            ("", self._tick("high_contrast", _("High contrast"))),
            ("", self._tick("reduced_motion", _("Reduce motion"))),
            ("", self._tick("sound", _("Play sounds"))),
            (_("Volume"), self._volume),
        )
        top_ups = {
            0: _("Only when I ask"),
            50: _("Under half a stack"),
            80: _("Under 80% of a stack"),
            100: _("Always to a full stack"),
        }
        timed = _("{seconds} seconds, and a bank")
        clocks = {each: timed.format(seconds=each) if each else _("Off") for each in TURN_SECONDS}
        comforts = _group(
            _("At the table"),
            (_("Top up"), self._menu("top_up_under", top_ups)),
            (_("Shot clock"), self._menu("shot_clock", clocks)),
            ("", self._tick("show_undealt", _("Show the cards that would have come"))),
            note=_(
                "A top-up refills your stack from your bankroll, between the hands of a cash game. "
                "A shot clock limits each turn: when your time runs out, you check or fold."
            ),
        )
        sizing = _group(
            _("Presets for the size of a bet"),
            self._sizes("sizes_before", _("Before the flop"), BEFORE_THE_FLOP),
            self._sizes("sizes_after", _("After the flop"), AFTER_THE_FLOP),
            note=" ".join([_("Each becomes a button that sets the amount."), how_to_type()]),
        )
        self.setLayout(column(Reflow([senses, play, sizing, comforts], most=2)))
        settings.changed.connect(self._catch_up)

    @Slot()
    def _catch_up(self) -> None:
        now = self._settings.now
        for name, show in self._shows.items():
            show(getattr(now, name))
        with QSignalBlocker(self._volume):
            self._volume.setValue(now.volume)

    def _setter(self, name: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            if value != getattr(self._settings.now, name):
                self._settings.change(**{name: value})

        return change

    def _menu(self, name: str, choices: dict[Any, str]) -> QWidget:
        menu = ComboBox(choices, getattr(self._settings.now, name), self._setter(name))
        self._shows[name] = menu.show_value
        return menu

    def _sizes(self, name: str, text: str, usual: str) -> tuple[str, QWidget]:
        box = SizesBox(text, getattr(self._settings.now, name), usual, self._setter(name))
        self._shows[name] = box.show_value
        return text, box

    def _tick(self, name: str, text: str) -> QWidget:
        box = tick_box(text, getattr(self._settings.now, name), self._setter(name))
        self._shows[name] = box.setChecked
        return box


def _group(title: str, *rows: tuple[str, QWidget], note: str = "") -> QWidget:
    notes = [label(note, "muted", wrap=True)] if note else []
    parts = label(title, "strong"), form(*rows), *notes, STRETCH
    return frame("card", column(*parts, gap=12, margins=16))
