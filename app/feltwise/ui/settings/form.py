"""Every preference. A change applies at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLineEdit, QSlider, QWidget

from feltwise.control.settings import FELTS, LONGEST_NAME, TEXT_SIZES, Preferences, Settings
from feltwise.game.pace import SPEEDS
from feltwise.ui.table.sounds import play_sound
from feltwise.ui.widgets.forms import Menu, form, tick_box


class SettingsForm(QFrame):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        now = settings.now
        name = QLineEdit(now.name, maxLength=LONGEST_NAME)
        name.setToolTip("A game that has begun keeps the name that it began with.")
        name.textEdited.connect(self._rename)
        volume = QSlider(Qt.Orientation.Horizontal)
        volume.setMaximum(100)
        volume.setValue(now.volume)
        volume.setTracking(False)
        volume.valueChanged.connect(self._setter("volume"))
        volume.valueChanged.connect(partial(play_sound, "chips"))
        rows = (
            ("Your name", name),
            ("Text size", self._menu("text_size", {size: size.title() for size in TEXT_SIZES})),
            ("", self._tick("high_contrast", "High contrast")),
            ("Speed", self._menu("speed", {speed: speed.title() for speed in SPEEDS})),
            ("Deck", self._menu("four_colours", {True: "Four colours", False: "Two colours"})),
            ("Felt", self._menu("felt", {felt: felt.title() for felt in FELTS})),
            ("Amounts", self._menu("big_blinds", {False: "In chips", True: "In big blinds"})),
            ("", self._tick("reduced_motion", "Reduce motion")),
            ("", self._tick("auto_muck", "Muck beaten hands without asking")),
            ("", self._tick("wait_between_hands", "Wait for me between hands")),
            ("", self._tick("coach", "Show the coach at the table")),
            ("", self._tick("hud", "Show opponents' statistics (HUD)")),
            ("", self._tick("sound", "Play sounds")),
            ("Volume", volume),
        )
        self.setLayout(form(*rows))

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self._settings.change(**{name: value})

    def _menu(self, name: str, choices: dict[Any, str]) -> QWidget:
        return Menu(choices, getattr(self._settings.now, name), self._setter(name))

    def _tick(self, name: str, text: str) -> QWidget:
        return tick_box(text, getattr(self._settings.now, name), self._setter(name))

    def _rename(self, typed: str) -> None:
        self._settings.change(name=" ".join(typed.split()) or Preferences().name)
