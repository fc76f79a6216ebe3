"""How a party's game ended for each of them. It has chips and places, and no card."""

from functools import partial

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.routes import LeftTable, Review
from feltwise.game.party import Member
from feltwise.game.protocol import Game
from feltwise.ui.art.canvas import CENTRE, RIGHT
from feltwise.ui.panels.cast import Portrait
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import ElidedLabel, button, label
from feltwise.ui.widgets.layouts import STRETCH, centred, column, frame, grid, row
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.ui.widgets.scroller import Scroller
from feltwise.words.numbers import numeral, ordinal, plural, signed
from feltwise.words.party import PartyPlace, headline, standings
from feltwise.words.speech import sentences
from feltwise.words.structures import prize_text


class PartyResult(Screen):
    def __init__(self, game: Game, hands: int, left: LeftTable, context: Context) -> None:
        super().__init__(context)
        options, self.standings = game.options, standings(game)
        self.title = label(headline(game), "title", wrap=True, align=CENTRE)
        played = plural("{game}, {count} hand", "{game}, {count} hands", hands, game=options.title)
        figures = _("Bought in"), _("Prize") if options.tournament else _("Left with"), _("Result")
        headings: list[QWidget | None] = [None, None, None]
        headings += [label(each, "caption", align=RIGHT) for each in figures]
        rows = [headings, *(_cells(each, options.tournament) for each in self.standings)]
        kept = _("No bankroll has changed. Each profile has its own hands in Review.")
        self.again = button(_("Play again"), left.again)
        finish = button(_("Done"), self.done.emit, "primary")
        buttons = [self.again, finish]
        own = context.profiles.key(context.profile)
        for member in (each.member for each in self.standings if each.member.profile == own):
            tip = _("It shows the cards that {name} held.").format(name=member.name)
            words = _("Report for {name}").format(name=member.name)
            buttons.insert(
                0, button(words, partial(context.routes.review.emit, Review(left)), tip=tip)
            )
        top = [_face(each.member, "portrait") for each in self._winners]
        parts = (
            row(STRETCH, *top, STRETCH, gap=4),
            column(self.title, label(played, "muted", align=CENTRE), gap=2),
            grid(rows, gap=4, shares=(0, 0, 4, 2, 2, 2)),
            label(kept, "muted", wrap=True, align=CENTRE),
            row(STRETCH, *buttons, STRETCH),
        )
        sheet = frame("party-result", column(*parts, gap=10, margins=(26, 14)))
        page = frame("", centred(sheet, margins=4))
        self.lay_out(Header(_("Lobby"), _("The result")), Scroller(page))
        self.setFocusProxy(finish)
        announce(self, sentences([self.title.text(), *map(_in_words, self.standings)]))

    @property
    def _winners(self) -> list[PartyPlace]:
        return [each for each in self.standings if each.place == self.standings[0].place]


def _cells(standing: PartyPlace, tournament: bool) -> list[QWidget | None]:
    member, result = standing.member, standing.result
    kind = "gold" if standing.place == 1 else "strong"
    out = prize_text(result.paid_out) if tournament else numeral(result.paid_out)
    return [
        label(ordinal(standing.place), kind),
        _face(member, "small-portrait"),
        ElidedLabel(member.name, kind),
        label(numeral(result.paid_in), "muted", align=RIGHT),
        label(out, "muted", align=RIGHT),
        label(signed(standing.net), kind, align=RIGHT),
    ]


def _face(member: Member, kind: str) -> Portrait:
    portrait = Portrait(member.face, kind)
    portrait.show_face(member.face, member.name)
    return portrait


def _in_words(standing: PartyPlace) -> str:
    text = _("{place}: {name}, {net}")
    return text.format(
        place=ordinal(standing.place), name=standing.member.name, net=signed(standing.net)
    )
