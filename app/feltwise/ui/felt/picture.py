"""The felt at rest: every piece, for one view of a hand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from itertools import pairwise

from PySide6.QtCore import QPointF

from feltwise.base.language import _, capitalised, lowered
from feltwise.base.plain_text import cut_short
from feltwise.game.chair_state import ChairState
from feltwise.game.roster import character_of
from feltwise.game.table import PLAYER_CHAIR, Table
from feltwise.rules import events as ev
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import UNKNOWN, Card, Cards
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.positions import Position
from feltwise.rules.pots import Pot
from feltwise.ui.art.avatars import has_face
from feltwise.ui.art.canvas import Density
from feltwise.ui.art.cards import CARD_HEIGHT, Highlight, card_art
from feltwise.ui.art.chips import button_art, pile_art, pile_of, pile_width, stack_of
from feltwise.ui.art.pills import Pill, gold_pill, pill_art, pill_width
from feltwise.ui.art.plates import PlateState, empty_plate_art, plate_art
from feltwise.ui.felt.layout import FeltLayout
from feltwise.ui.felt.stage import Key, Picture, Piece
from feltwise.ui.felt.tags import tags
from feltwise.ui.theme import length
from feltwise.words.amounts import Amounts
from feltwise.words.bots import level_label, nickname, tell
from feltwise.words.description import playing_for
from feltwise.words.hand_parts import (
    plate_position,
    position_name,
    position_tag,
    pot_label,
    run_label,
)
from feltwise.words.hands import short_label
from feltwise.words.narration import labelled
from feltwise.words.voice import Voice, shown_name

DECK, CARDS, BUTTON, PLATES, CHIPS, LABELS = range(1, 7)  # layers, from the felt up
_GAP = 4
_UNDEALT = 0.78  # of the width of a card that was dealt
_LONGEST_WINNER = 10  # letters of a name, beside a board
_RAISED = 7  # a card that plays, or is chosen

Pieces = Iterator[tuple[Key, Piece]]


@dataclass(frozen=True)
class Artist:
    layout: FeltLayout
    density: Density
    amounts: Amounts
    chosen: Card | None  # to be discarded
    picked: frozenset[Card]
    names_kickers: bool
    faces: Mapping[int, str] = field(default_factory=dict)  # people's, by chair

    def picture(self, chairs: Sequence[ChairState | None], hand: Hand, table: Table) -> Picture:
        bests = _bests(hand.awards_on_this_board)
        winning = {card for best in bests for card in best.cards}
        picture = dict(self._middle(hand, winning, bests))
        if hand.run:
            picture.update(self._two_boards(hand, table))
        if hand.pots and hand.pots[0].side_pots:
            picture.update(self._side_pots(hand, table))
        elif hand.pot > 0:
            picture.update(self._pot(hand))
        for chair, state in enumerate(chairs):
            if state:
                picture.update(self._chair(chair, state, hand))
                picture.update(self._hole(chair, state, hand, winning))
            else:
                art = empty_plate_art(_("Empty"), self.density)
                picture["plate", chair] = Piece(art, self.layout.places[chair].plate, PLATES)
        button_at = self.layout.places[table.button.chair].button
        picture["button",] = Piece(button_art(self.density), button_at, BUTTON)
        return picture

    def card(
        self,
        card: Card,
        width: float,
        at: QPointF,
        light: Highlight = Highlight.PLAIN,
        tilt: float = 0,
    ) -> Piece:
        return Piece(card_art(card, width, self.density, light, tilt), at, CARDS)

    def pile(self, chips: int, at: QPointF, low: bool = False) -> Piece:
        return Piece(pile_art((stack_of if low else pile_of)(chips), self.density), at, CHIPS)

    def undealt(self, cards: Cards) -> Pieces:
        layout = self.layout
        for index, card in enumerate(cards, 5 - len(cards)):
            width, at = _UNDEALT * layout.board_card, layout.board(index)
            yield ("undealt", index), self.card(card, width, at, Highlight.DIMMED, tilt=-7)
        if cards:
            words = _("Not in play: the tilted cards would have come")
            yield ("undealt label",), self._pill(Pill(words), layout.verdict)

    def _pill(self, pill: Pill, at: QPointF) -> Piece:
        return Piece(pill_art(pill, self.density), at, LABELS)

    def _middle(self, hand: Hand, winning: set[Card], bests: list[BestHand]) -> Pieces:
        layout = self.layout
        for index in range(3):
            card = self.card(UNKNOWN, layout.deck_card, layout.deck - QPointF(index, index))
            yield ("deck", index), replace(card, layer=DECK + index / 10)
        for index in range(len(hand.events_of(ev.Burned))):
            card = self.card(UNKNOWN, layout.deck_card, layout.burned, tilt=index * 13 - 9)
            yield ("burned", index), replace(card, layer=DECK + index / 10 - 0.9 * bool(hand.run))
        for index, face in enumerate(hand.board):
            slot = layout.card_slot(index, hand.run)
            light, at = _light(face, winning), slot.center()
            if face in self.picked:
                light, at = Highlight.MARKED, at - QPointF(0, _RAISED)
            yield ("board", index), self.card(face, slot.width(), at, light)
        if bests and hand.board and not hand.run:
            best = bests[0]
            crowded = hand.pots and pill_width(Pill(best.name)) > 5 * layout.board_card
            brief = crowded or (best.kickers and not self.names_kickers)
            name = short_label(best) if brief else best.name
            yield ("verdict",), self._pill(Pill(name, ink="gold"), layout.verdict)

    def _two_boards(self, hand: Hand, table: Table) -> Pieces:
        """Beside each is what it is for, and then who won it. The first stays while the second is
        dealt, with the cards that did not play dimmed."""
        awards = {
            run: [e for e in hand.events_of(ev.Awarded) if e.pot.run == run] for run in (1, 2)
        }
        played = {card for best in _bests(awards[1]) for card in best.cards}
        for index, face in enumerate(hand.first_run, hand.shared):
            slot = self.layout.card_slot(index, 1)
            light = Highlight.DIMMED if played and face not in played else Highlight.PLAIN
            yield ("first board", index), self.card(face, slot.width(), slot.center(), light)
        for run, paid in awards.items():
            half = sum(pot.half(run).chips for pot in hand.all_pots)
            label = Pill(self.amounts.brief(half), heading=run_label(run))
            if bests := _bests(paid):
                first, *others = (shown_name(table.names[share.seat]) for share in paid[-1].shares)
                winner = _("split") if others else cut_short(first, _LONGEST_WINNER)
                heading = labelled(run_label(run, brief=True), winner)
                label = Pill(short_label(bests[0]), heading=heading)
            at = self.layout.run_label(run) + QPointF(pill_width(label) / 2, 0)
            yield ("run label", run), self._pill(label, at)

    def _pot(self, hand: Hand) -> Pieces:
        """The only one. Its label counts the bets too."""
        chips = hand.pots[0].chips if hand.run and hand.pots else hand.pot
        text, at = self.amounts.brief(chips), self.layout.pots
        raked = hand.pots_awarded and not hand.pots  # all that a recorded hand can leave there
        label = Pill((_("Rake  {amount}") if raked else _("Pot  {amount}")).format(amount=text))
        yield ("pot label", 0), self._pill(label, at)
        for pot in hand.pots:
            beside = (pill_width(label) + pile_width(pile_of(pot.chips))) / 2 + _GAP
            yield ("pot", 0), self.pile(pot.chips, at - QPointF(beside, 0))

    def _side_pots(self, hand: Hand, table: Table) -> Pieces:
        """Each is a pile with a label. One that has been won leaves the others where they are."""
        every, text, chip = hand.all_pots, self.amounts.brief, length("chip") + _GAP
        labels = [Pill(text(p.chips), heading=pot_label(p, brief=len(every) > 2)) for p in every]
        centres = self._pot_places(every, [chip + pill_width(each) for each in labels], table)
        for pot in hand.pots:
            label = labels[pot.number]._replace(text=text(pot.chips))  # half may have been won
            at, half = centres[pot.number], QPointF(pill_width(label) / 2, 0)
            yield ("pot", pot.number), self.pile(pot.chips, at - half, low=True)
            words = self._pill(label, at + QPointF(chip / 2, 0))
            yield ("pot label", pot.number), replace(words, tip=_claimants(pot, table))
        if any(hand.bets):
            total = Pill(_("Total  {amount}").format(amount=text(hand.pot)))
            at = self.layout.total + QPointF(pill_width(total) / 2, 0)
            yield ("total",), self._pill(total, at)

    def _pot_places(
        self, pots: Sequence[Pot], widths: Sequence[float], table: Table
    ) -> dict[int, QPointF]:
        """A row above the board, if they fit. Or else as a dealer does it: each lies before the
        all-in player who closed it, who bets no more and wins nothing until that pot is paid."""
        layout, places = self.layout, {}
        if len(pots) > 2 and sum(widths) + _GAP * len(pots) > layout.side_pots.width():
            for pot, later in pairwise(pots):
                chair = table.seating[min({*pot.eligible} - {*later.eligible})]
                if chair != PLAYER_CHAIR:  # where the verdict leaves no room
                    places[pot.number] = layout.pot_before(chair, widths[pot.number])
        in_row = [pot.number for pot in pots if pot.number not in places]
        middle = layout.side_pots.center()
        row = _centres([widths[number] for number in in_row], middle.x())
        return places | {n: QPointF(x, middle.y()) for n, x in zip(in_row, row, strict=True)}

    def _chair(self, chair: int, state: ChairState, hand: Hand) -> Pieces:
        place, text = self.layout.places[chair], self.amounts.brief
        stack = _("All-in") if state.all_in and not hand.over else text(state.stack)
        face, bot = state.name if has_face(state.name) else "", state.bot
        if not (state.staged or bot):
            face = self.faces.get(chair, face)
        level, tip = bot.level if bot else None, _introduction(state, self.amounts)
        in_blinds = bool(self.amounts.big_blind)
        position = plate_position(state.position, in_blinds) if state.position else ""
        if in_blinds and state.name in _named_for_a_blind():  # the tag would say it again
            position = ""
        art = plate_art(
            shown_name(state.name), stack, position, _standing(state), self.density, face, level
        )
        yield ("plate", chair), Piece(art, place.plate, PLATES, tip=tip)

        pills, under = tags(state, hand, self.amounts), self.layout.tags(chair)
        keys: list[Key] = [("tag", chair, index) for index in range(len(pills))]
        if state.won and hand.run and chair == PLAYER_CHAIR:  # the second board takes its place
            pills.append(gold_pill(f"+{text(state.won)}", "tag"))
            keys.append(("bet label", chair))
        widths = [pill_width(pill) for pill in pills]
        reach = sum(widths) / 2 + 2 * _GAP
        middle = min(max(under.x(), reach), self.layout.room.width() - reach)
        for key, pill, x in zip(keys, pills, _centres(widths, middle), strict=True):
            yield key, self._pill(pill, QPointF(x, under.y()))

        if state.won and hand.run and chair != PLAYER_CHAIR:
            label = gold_pill(f"+{text(state.won)}")
            at = self.layout.winnings(chair, pill_width(label))
            yield ("bet label", chair), self._pill(label, at)
        elif not hand.run and (chips := state.won or state.bet):
            label = gold_pill(f"+{text(chips)}") if state.won else Pill(text(chips))
            # To leave room for the pots still to be won, or for the verdict.
            under_verdict = chair == PLAYER_CHAIR and _bests(hand.awards_on_this_board)
            low = bool(state.won and (hand.pots or under_verdict))
            widths = [length("chip") if low else pile_width(pile_of(chips)), pill_width(label)]
            middle = place.bet.x() + place.bet_flow * (sum(widths) + _GAP) / 2
            order = -1 if place.bet_flow < 0 else 1  # the chips lie nearest to their owner
            pile_x, label_x = _centres(widths[::order], middle)[::order]
            yield ("bet", chair), self.pile(chips, QPointF(pile_x, place.bet.y()), low)
            yield ("bet label", chair), self._pill(label, QPointF(label_x, place.bet.y()))

    def _hole(self, chair: int, state: ChairState, hand: Hand, winning: set[Card]) -> Pieces:
        marked = {self.chosen, *self.picked}
        if state.best and hand.setup.variant.must_use and hand.board:
            marked.update(state.best.cards)
        choosing = state.own and state.to_act and hand.phase is Phase.DISCARD
        for index, card in enumerate(state.cards):
            at, tilt = self.layout.hole_card(chair, index, len(state.cards))
            light = _light(card, winning) if state.in_hand else Highlight.DIMMED
            if state.won and light is Highlight.DIMMED and state.best and card in state.best.cards:
                light = Highlight.PLAIN  # it won an earlier pot
            if card in marked:
                light = Highlight.MARKED if light is Highlight.PLAIN else light
                at -= QPointF(0, _RAISED * (chair == 0 and not state.won))  # no room above the rest
            width = self.layout.card_width(chair)
            piece = self.card(card, width, at, light, tilt)
            yield ("hole", chair, index), replace(piece, layer=CARDS + index / 10)
            if choosing:
                key = (gold_pill if card == self.chosen else Pill)(str(index + 1))
                yield ("key", index), self._pill(key, at - QPointF(0, width * CARD_HEIGHT / 2 + 14))


def _bests(awards: Sequence[ev.Awarded]) -> list[BestHand]:
    """The hands that won the latest."""
    return [share.best for share in awards[-1].shares if share.best] if awards else []


def _centres(widths: Sequence[float], middle: float) -> list[float]:
    """For things of these widths, side by side."""
    left = middle - (sum(widths) + _GAP * (len(widths) - 1)) / 2
    return [left + sum(widths[:i]) + _GAP * i + width / 2 for i, width in enumerate(widths)]


def _introduction(state: ChairState, amounts: Amounts) -> str:
    """Whatever the plate may have cut short, a bot's habits, and the position."""
    title, lines = f"<b>{escape(shown_name(state.name))}</b>", []
    if bot := state.bot:
        title += f" · {nickname(bot.style, bot.level)} · {lowered(level_label(bot.level))}"
        lines += [escape(tell(character, bot.level))] if (character := character_of(bot)) else []
    if (stack := amounts.text(state.stack)) != amounts.brief(state.stack):
        lines.append(_("Stack: {chips}").format(chips=stack))
    if state.position:
        lines.append(labelled(position_tag(state.position), position_name(state.position)))
    return "<br>".join([f"<nobr>{title}</nobr>", *lines])


def _named_for_a_blind() -> list[str]:
    return [capitalised(position_name(at)) for at in (Position.SMALL_BLIND, Position.BIG_BLIND)]


def _claimants(pot: Pot, table: Table) -> str:
    return f"<nobr>{escape(playing_for(pot, Voice(table.names)))}</nobr>"


def _standing(state: ChairState) -> PlateState:
    if state.won:
        return PlateState.WON
    if state.to_act:
        return PlateState.TO_ACT
    return PlateState.IN if state.in_hand else PlateState.OUT


def _light(card: Card, winning: set[Card]) -> Highlight:
    if not winning:
        return Highlight.PLAIN
    return Highlight.LIT if card in winning else Highlight.DIMMED
