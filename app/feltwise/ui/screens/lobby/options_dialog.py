"""The choices that shape a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.game import options as opt
from feltwise.game.options import CHOICES, Options, seat_choices
from feltwise.game.structure import ANTES_FROM_BLIND_LEVEL
from feltwise.records.structures import SavedStructures
from feltwise.rules.pots import OddChip
from feltwise.rules.variants import SHORT_DECK
from feltwise.ui.screens.lobby.house_rules import HouseRules
from feltwise.ui.screens.lobby.structure_chooser import StructureChooser
from feltwise.ui.widgets.controls import label, show_text
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.field_help import FieldHelp
from feltwise.ui.widgets.forms import ComboBox, form
from feltwise.ui.widgets.layouts import column, frame
from feltwise.words.bots import style_label
from feltwise.words.numbers import numeral
from feltwise.words.stakes import stakes_label
from feltwise.words.structures import length_text

_FORCED_BETS = {
    opt.BUTTON_BLIND: N_("Antes and a button blind"),
    opt.ANTES_ONLY: N_("Antes only"),
    opt.TWO_BLINDS: N_("Antes and two blinds"),
}
_ODD_CHIPS = {
    OddChip.FIRST_WINNER.value: N_("All to the first winner"),
    OddChip.ONE_EACH.value: N_("One each, clockwise"),
}


class OptionsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        options: Options,
        saved: SavedStructures,
        then: Callable[[Options], None],
    ) -> None:
        self.options, self._saved = options, saved
        self._menus = {
            field: ComboBox({0: ""}, 0, partial(self._change, field)) for field in _FIELDS
        }
        self.house_rules = HouseRules(options, self._change)
        rows = [(_(_FIELDS[field][0]), menu) for field, menu in self._menus.items()]
        self._form = form(*rows, (_("House rules"), self.house_rules))
        self.structure = StructureChooser(saved, self._take)
        place = list(_FIELDS).index("entry") + 1
        self._form.insertRow(place, label(_("Structure"), "muted"), self.structure)
        self._cost, self._trouble = label(kind="muted", wrap=True), label(kind="error", wrap=True)
        meanings: dict[QWidget, str] = {
            menu: _(_MEANINGS[field]) for field, menu in self._menus.items()
        }
        meanings[self.structure.menu] = _(_STRUCTURE)
        self.help = FieldHelp(meanings | self.house_rules.meanings)
        body = frame("dialog", column(self._form, self._cost, self._trouble, gap=12))
        super().__init__(parent, title, body, _("Save"), lambda: then(self.options))
        self.keep_in_sight(self.help)
        self.setTabOrder(self._menus["entry"], self.structure.menu)
        self.setTabOrder(self.structure.menu, self.structure.edit)
        self._refresh()

    def _change(self, field: str, value: Any) -> None:
        self._take(replace(self.options, **{field: value}))

    def _take(self, options: Options) -> None:
        self.options = options
        self._refresh()

    def _refresh(self) -> None:
        options = self.options
        shown = set(_fields_of(options))
        for field, menu in self._menus.items():
            self._form.setRowVisible(menu, field in shown)
            if field not in shown:
                continue
            values: tuple[Any, ...] = (
                seat_choices(options.game) if field == "seats" else CHOICES[field]
            )
            values = opt.HOLDEM_GAMES if field == "game" else values
            names = {v: _FIELDS[field][1](replace(options, **{field: v})) for v in values}
            menu.offer(names, getattr(options, field))
        self._form.setRowVisible(self.house_rules, bool(options.house_rules))
        self.house_rules.offer(options)
        self._menus["ante"].setEnabled(not options.plays("big_blind_ante"))
        cost = _("Sitting down takes {amount} from your bankroll.")
        cost = _("No bankroll changes in this game.") if options.party else cost
        told = [cost.format(amount=numeral(options.buy_in))]
        self._form.setRowVisible(self.structure, options.tournament)
        if options.tournament:
            self.structure.offer(options)
        if options.tournament and not options.party:  # people take longer than the estimate knows
            told.append(length_text(options))
        self._cost.setText(" ".join(told))
        show_text(self._trouble, self._saved.trouble if options.tournament else "")


def _fields_of(options: Options) -> Iterator[str]:
    """A party's seats follow from who plays."""
    if options.game == opt.SIT_AND_GO:
        yield "cards"
    if options.game in opt.HOLDEM_GAMES:
        yield "game"
    if options.game == opt.HEADS_UP:
        yield "match"
    elif not options.party:
        yield "seats"
    if options.may_have_tables:
        yield "field_size"
    yield from ("entry",) if options.tournament else ("stake", "depth")
    if options.variant is SHORT_DECK:
        yield "forced_bets"
    elif not (options.tournament and options.own_structure):
        yield "ante"
    if not (options.tournament or options.party):
        yield "fast_fold"
    if not options.party or options.seats > len(options.party.members):
        yield "opponents"
    yield "odd_chip"


def _match(options: Options) -> str:
    return _("Match, with rising blinds") if options.match else _("Cash game")


def _fast_fold(options: Options) -> str:
    return _("On: fold, and meet a new table") if options.fast_fold else _("Off")


def _tables(options: Options) -> str:
    several = _("{players} players at {tables} tables, {paid} paid")
    several = several.format(
        players=options.entrants, tables=options.tables, paid=len(options.prizes)
    )
    return several if options.tables > 1 else _("One table")


def _betting(options: Options) -> str:
    return _("Fixed limit") if options.variant.fixed_limit else _("No limit")


def _stakes(options: Options) -> str:
    stakes = replace(options, ante=False, big_blind_ante=False).stakes
    if not stakes.fixed_bets:
        return stakes_label(stakes)
    blinds = stakes_label(replace(stakes, fixed_bets=None))
    return _("{bets} (blinds {blinds})").format(bets=stakes_label(stakes), blinds=blinds)


def _stack(options: Options) -> str:
    blinds, antes = _("{stack} ({depth} big blinds)"), _("{stack} ({depth} antes)")
    text = blinds if options.stakes.big_blind else antes
    return text.format(stack=numeral(options.stack), depth=options.depth)


def _ante(options: Options) -> str:
    if options.plays("big_blind_ante"):
        return _("{amount}, from the big blind").format(amount=numeral(options.stake))
    if not options.ante:
        return _("None")
    later = _("From level {level}").format(level=ANTES_FROM_BLIND_LEVEL)
    return later if options.tournament else numeral(options.stakes.ante)


# The label of each, and how it names the choice that some options have made.
_FIELDS: dict[str, tuple[str, Callable[[Options], str]]] = {
    "cards": (N_("Game"), lambda options: options.variant.name),
    "game": (N_("Betting"), _betting),
    "match": (N_("Format"), _match),
    "seats": (N_("Seats"), lambda options: str(options.seats)),
    "field_size": (N_("Field"), _tables),
    "forced_bets": (N_("Forced bets"), lambda options: _(_FORCED_BETS[options.forced_bets])),
    "stake": (N_("Stakes"), _stakes),
    "depth": (N_("Stack"), _stack),
    "entry": (N_("Buy-in"), lambda options: numeral(options.entry)),
    "ante": (N_("Ante"), _ante),
    "fast_fold": (N_("Fast fold"), _fast_fold),
    "opponents": (N_("Bots' styles"), lambda options: style_label(options.opponents)),
    "odd_chip": (N_("Odd chips"), lambda options: _(_ODD_CHIPS[options.odd_chip])),
}
# For someone who has had no lessons.
_MEANINGS = {
    "cards": N_("The kind of poker. Hold'em is the one to begin with."),
    "game": N_(
        "With no limit you may bet all your chips. With a fixed limit, each bet has a set size."
    ),
    "match": N_(
        "You may leave a cash game at any time. A match goes on until one player has every chip."
    ),
    "seats": N_("How many play at the table, counting you."),
    "field_size": N_(
        "How many enter the tournament. A bigger one takes longer, and has bigger prizes."
    ),
    "forced_bets": N_("Who must put chips in before the deal. An ante is paid by everyone."),
    "stake": N_(
        "The forced bets that start each pot. The higher they are, the more you can win or lose."
    ),
    "depth": N_("The chips that each player sits down with."),
    "entry": N_("What each player pays to enter. It all goes into the prizes."),
    "ante": N_("A small extra payment by every player before each deal. It goes into the pot."),
    "fast_fold": N_("When you fold, you get a new hand at once, against other players."),
    "opponents": N_(
        "Tight bots play few hands, and loose ones many. Aggressive ones bet and raise often."
    ),
    "odd_chip": N_("Who gets what is left over when a split pot does not divide evenly."),
}
_STRUCTURE = N_(
    "How often the blinds go up. The sooner they do, the shorter the game, and the more "
    "luck counts."
)
