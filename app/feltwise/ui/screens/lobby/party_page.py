"""Setting up a game for several people at this computer."""

from dataclasses import replace

from PySide6.QtGui import QShowEvent

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.game.options import CHOICES, GAMES, HEADS_UP, SIT_AND_GO, Options, seat_choices
from feltwise.game.party import Member, Party
from feltwise.records.structures import SavedStructures
from feltwise.rules.errors import Refused
from feltwise.ui.screens.lobby.options_dialog import OptionsDialog
from feltwise.ui.screens.lobby.party_rows import PartyRows
from feltwise.ui.widgets.announcing import AfterTyping
from feltwise.ui.widgets.controls import button, forbid, label, restyle
from feltwise.ui.widgets.forms import ComboBox, form, tick_box
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.ui.widgets.screen import Screen
from feltwise.words.bots import level_label
from feltwise.words.numbers import minutes_text, numeral
from feltwise.words.stakes import stakes_text


class PartyPage(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        last = context.settings.party
        # Handing the computer round takes time, so the blinds rise slowly.
        self.options = last or Options(schedule="regular", level=context.settings.now.level)
        self._bots = last.seats - len(last.party.members) if last and last.party else 0
        self.people = PartyRows(context.profiles)
        self.game = ComboBox({0: ""}, 0, self._choose_game)
        self.bots = ComboBox({0: ""}, 0, self._choose_bots)
        levels = {level: level_label(str(level)) for level in CHOICES["level"]}
        self.level = ComboBox(levels, self.options.level, self._choose_level)
        for each in (self.game, self.bots, self.level):
            each.let_shrink(12)
        is_open = bool(last and last.party and last.party.open_cards)
        self.open_cards = tick_box(_("Open cards"), is_open, lambda _on: self._refresh())
        self.terms, self._secrecy = label(kind="gold", wrap=True), label(kind="muted", wrap=True)
        self.status = label(kind="muted", wrap=True)
        self._says = AfterTyping(self)
        self.more = button(_("Stakes and rules…"), self._edit_options)
        self.deal = button(_("Deal"), self._deal, "primary")

        kept = _("A profile gets its own hands when the game ends. A guest's are not kept.")
        who = label(_("Who is playing?"), "heading"), label(kept, "muted", wrap=True)
        fields = form(
            (_("Game"), self.game), (_("Bots"), self.bots), (_("Bots' level"), self.level)
        )
        what = label(_("The game"), "heading"), fields, self.terms, row(self.more, STRETCH)
        cards = column(self.open_cards, self._secrecy, gap=2)
        foot = STRETCH, self.status, self.deal
        parts = (
            frame("card", column(*who, self.people, margins=14, grow=self.people)),
            frame("card", column(*what, cards, *foot, gap=10, margins=14)),
        )
        self.setLayout(column(Reflow(parts, most=2), margins=14))
        self.people.changed.connect(self._refresh)
        own = Member("", "", context.profiles.key(context.profile))
        self.people.show_members(list(last.party.members) if last and last.party else [own])

    def showEvent(self, event: QShowEvent) -> None:
        self.people.refresh()

    def _choose_game(self, game: str) -> None:
        self._refresh(game)

    def _choose_bots(self, bots: int) -> None:
        self._bots = bots
        self._refresh()

    def _choose_level(self, level: str) -> None:
        self.options = replace(self.options, level=level)

    def _take(self, options: Options) -> None:
        self.options = options
        self._refresh()

    def _refresh(self, game: str = "") -> None:
        open_cards = self.open_cards.isChecked()
        self._secrecy.setText(
            _("Every hand is dealt face up, for a first lesson.")
            if open_cards
            else _("Cards stay face down until the person whose turn it is asks to see them.")
        )
        try:
            party, fault = Party(self.people.members, open_cards), ""
        except Refused as refusal:
            fault = str(refusal)
        else:
            self._seat(party, game or self.options.game)
        self.status.setText(fault or _("The chips are the table's own: no bankroll changes."))
        restyle(self.status, kind="error" if fault else "muted")
        self._says.say(fault)
        for each in (self.deal, self.more, self.game):
            forbid(each, fault)

    def _seat(self, party: Party, game: str) -> None:
        games = [each for each in GAMES if seat_choices(each, party)]
        game = game if game in games else games[0]
        choices = range(len(seat_choices(game, party)))
        bots = min(self._bots, choices[-1])
        options = replace(self.options, game=game, seats=len(party.members) + bots, party=party)
        self.options = options
        games.sort(key=lambda each: each in (HEADS_UP, SIT_AND_GO))
        self.game.offer({each: Options.usual(each).title for each in games}, game)
        self.bots.offer({each: numeral(each) if each else _("No bots") for each in choices}, bots)
        forbid(self.level, "" if bots else _("There are no bots at this table."))
        self.terms.setText(_terms(options))

    def _edit_options(self) -> None:
        saved = SavedStructures(self.context.profile)
        OptionsDialog(self, self.game.currentText(), self.options, saved, self._take).open()

    def _deal(self) -> None:
        self.context.settings.remember_party(self.options)
        self.context.routes.play.emit(self.options)


def _terms(options: Options) -> str:
    text = _("{stakes} · {stack} chips each")
    if options.tournament:
        text = _("{game} · {stack} chips each · {time} a level")
    return text.format(
        game=options.variant.name,
        stakes=stakes_text(options.stakes),
        stack=numeral(options.stack),
        time=minutes_text(options.structure.seconds),
    )
