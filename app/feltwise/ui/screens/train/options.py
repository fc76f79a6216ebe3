"""How a round is played. Each control is a preference, and follows it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from feltwise.base.language import _, pgettext
from feltwise.control.settings import ROUND_LENGTHS, Settings
from feltwise.profile import Profile
from feltwise.records.progress import ProgressFile
from feltwise.rules.variants import HOLDEM, PLAYED, Variant
from feltwise.ui.widgets.forms import ComboBox, filter_menu
from feltwise.ui.widgets.layouts import STRETCH, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.words.numbers import numeral


class _Preference(QCheckBox):
    def __init__(self, text: str, tip: str, name: str, settings: Settings) -> None:
        super().__init__(text)
        self.setToolTip(tip)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not take Space from the table
        self._name, self._settings = name, settings
        self._follow()
        self.clicked.connect(lambda on: settings.change(**{name: on}))
        settings.changed.connect(self._follow)

    @Slot()
    def _follow(self) -> None:
        self.setChecked(getattr(self._settings.now, self._name))


def auto_advance_box(settings: Settings) -> QCheckBox:
    tip = _("Go on by itself after a right answer. After any other, it waits for you.")
    return _Preference(_("Auto-advance"), tip, "auto_advance", settings)


class GameMenu(ComboBox):
    """Both pages have the one choice, which is kept with the drills' progress."""

    def __init__(
        self,
        profile: Profile,
        offered: Mapping[str, Variant],
        chosen: Callable[[], object] = lambda: None,
    ) -> None:
        games: dict[Variant | None, str] = {None: _("All games")}
        games |= {variant: variant.name for variant in offered.values()}
        super().__init__(games, HOLDEM, self._choose, name=_("Game"))
        self._progress, self._chosen = ProgressFile(profile, "drills"), chosen
        self._offered = offered
        self.follow()

    def follow(self) -> None:
        self._progress.read()
        key = self._progress.entries.get("game", HOLDEM.key)  # all that a beginner knows
        game = PLAYED.get(str(key))
        self.show_value(game and self._offered.get(game.key, game.card_game))

    def _choose(self, game: Variant | None) -> None:
        self._progress.save({"game": game.key if game else None})
        self._chosen()


class RoundOptions(QWidget):
    def __init__(self, settings: Settings, decisions: bool) -> None:
        super().__init__()
        self._settings = settings
        lengths = {n: _("Rounds of {count}").format(count=numeral(n)) for n in ROUND_LENGTHS}
        self.length = filter_menu(_("Round"), lengths, lambda n: settings.change(round_length=n))
        ways = {False: _("One decision"), True: _("The whole hand")}
        self.whole = filter_menu(
            pgettext("how much of a hand is played", "Play"),
            ways,
            lambda on: settings.change(whole_hands=on),
        )
        tip = _("Deal only hands for which two kinds of action are worth about the same.")
        self.close_only = _Preference(_("Close decisions only"), tip, "close_only", settings)
        self.auto = auto_advance_box(settings)
        menus = [self.length, self.whole] if decisions else [self.length]
        boxes = [self.close_only, self.auto] if decisions else [self.auto]
        uncut = row(*menus, gap=12)  # the boxes take another line before a choice is cut short
        uncut.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        parts = (frame("", row(*each, STRETCH, gap=12)) for each in ([frame("", uncut)], boxes))
        self.setLayout(row(Reflow(parts, most=2, gap=6, even=False)))
        self._follow()
        settings.changed.connect(self._follow)

    @Slot()
    def _follow(self) -> None:
        self.length.show_value(self._settings.now.round_length)
        self.whole.show_value(self._settings.now.whole_hands)
