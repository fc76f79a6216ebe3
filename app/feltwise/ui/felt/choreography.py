"""How each event moves the pieces from the picture before it to the picture after."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF

from feltwise.game import pace
from feltwise.rules import events as ev
from feltwise.rules.button import Chair
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Event, Move
from feltwise.rules.hand import Hand
from feltwise.ui.felt.motion import Motion
from feltwise.ui.felt.picture import LABELS, Artist
from feltwise.ui.felt.stage import Key, Picture, Piece

Motions = Iterator[Motion]
_OVERHEAD = LABELS + 1


@dataclass(frozen=True)
class Choreography:
    artist: Artist
    before: Picture
    after: Picture
    seating: tuple[Chair, ...]
    hand: Hand  # after the event
    ms: int  # the whole step

    def of(self, event: Event | None) -> list[Motion]:
        return list(self._motions(event))

    def _motions(self, event: Event | None) -> Motions:
        match event:
            case None:
                yield from self._clear()
            case ev.Posted(seat, kind, chips) if not kind.live:
                pile = self.artist.pile(chips, self._plate(seat))
                yield _vanish(("ante",), pile, self.artist.layout.pots, pace.ANTE)
            case ev.Posted(seat, _, chips) | ev.Acted(seat, _, chips) if chips:
                yield from self._bet(seat, chips)
            case ev.Acted(seat, Move.FOLD) | ev.Mucked(seat):
                yield from self._fold(self.seating[seat])
            case ev.HoleDealt():
                yield from self._deal_holes()
            case ev.Returned(seat, chips):
                if bet := self.before.get(("bet", self.seating[seat])):
                    pile = self.artist.pile(chips, bet.at)
                    yield _vanish(("returned",), pile, self._plate(seat), pace.BET)
            case ev.Gathered(bets):
                yield from self._gather(bets)
            case ev.RunBegun(run=1):
                yield from self._make_room()
            case ev.Burned():
                for key in self._new("burned"):
                    yield self._from_the_deck(key, self.after[key], 0, zoom=1)
            case ev.BoardDealt():
                yield from self._deal_board()
            case ev.Discarded(seat):
                yield from self._discard(self.seating[seat])
            case ev.Shown(seat):
                for key in _keys(self.after, "hole", self.seating[seat]):
                    if key in self.before and self.before[key].art is not self.after[key].art:
                        yield from _flip(key, self.before[key], self.after[key], 0)
            case ev.Awarded():
                yield from self._award(event)

    def _clear(self) -> Motions:
        for kind in ("hole", "board", "first board", "burned"):
            for key in _keys(self.before, kind):
                yield _vanish(key, self.before[key], self.artist.layout.deck, self.ms)
        for key in _keys(self.before, "bet"):
            yield _vanish(key, self.before[key], self.after["plate", key[1]].at, self.ms)
        if was := self.before.get(("button",)):
            yield Motion(("button",), was, self.after["button",], 0, self.ms)

    def _bet(self, seat: int, chips: int) -> Motions:
        chair = self.seating[seat]
        pile = self.artist.pile(chips, self._plate(seat))
        yield Motion(("moving",), pile, replace(pile, at=self.after["bet", chair].at), 0, pace.BET)
        yield from self._until(pace.BET, ("bet", chair))
        yield from self._until(pace.BET / 2, ("bet label", chair))

    def _fold(self, chair: Chair) -> Motions:
        for key in _keys(self.before, "hole", chair):
            yield _vanish(("folded", key), self.before[key], self.artist.layout.centre, pace.FOLD)

    def _discard(self, chair: Chair) -> Motions:
        held = _keys(self.before, "hole", chair)
        if held:
            highest = min(held, key=lambda key: self.before[key].at.y())  # the chosen card
            burned = self.artist.layout.burned
            yield _vanish(("discarded",), self.before[highest], burned, pace.FOLD)
            held.remove(highest)
        for old, new in zip(held, _keys(self.after, "hole", chair), strict=False):
            yield Motion(new, self.before[old], self.after[new], 0, pace.FOLD)

    def _deal_holes(self) -> Motions:
        layout = self.artist.layout
        cards = [
            (index, chair)
            for index in range(4)
            for chair in self.seating
            if ("hole", chair, index) in self.after and ("hole", chair, index) not in self.before
        ]
        dealt = min(pace.dealing(len(cards)), max(pace.DEAL, self.ms - pace.FLIP))
        gap = (dealt - pace.DEAL) / max(1, len(cards) - 1)
        for order, (index, chair) in enumerate(cards):
            key: Key = ("hole", chair, index)
            _, tilt = layout.hole_card(chair, index, len(_keys(self.after, "hole", chair)))
            yield from self._deal(key, layout.card_width(chair), order * gap, dealt, tilt)
        for key in self._new("tag"):
            yield from self._until(self.ms, key)
        for key in _keys(self.after, "plate"):
            yield from self._until(self.ms, key)

    def _make_room(self) -> Motions:
        """For a second board."""
        layout = self.artist.layout
        larger = layout.board_card / layout.card_slot(0, 1).width()
        for kind, zoom in (("board", larger), ("burned", 1)):
            for key in _keys(self.after, kind):
                if was := self.before.get(key):
                    start = replace(self.after[key], at=was.at, zoom=zoom)
                    yield Motion(key, start, self.after[key], 0, pace.GATHER)
        for key in self._new("run label"):
            yield from self._until(pace.GATHER, key)

    def _deal_board(self) -> Motions:
        cards, width = self._new("board"), self.artist.layout.card_slot(0, 1).width()
        dealt = pace.dealing(len(cards))
        for order, key in enumerate(cards):
            yield from self._deal(key, width, order * pace.DEAL_GAP, dealt)
        # Nothing may name a card before it is seen.
        for kind in ("tag", "hole"):
            for key in _keys(self.before | self.after, kind):
                yield from self._until(dealt + pace.FLIP, key)

    def _deal(
        self, key: Key, width: float, begin: float, turned: float, tilt: float = 0
    ) -> Motions:
        face = self.after[key]
        back = replace(face, art=self.artist.card(UNKNOWN, width, face.at, tilt=tilt).art)
        yield self._from_the_deck(key, back, begin, self.artist.layout.deck_card / width)
        if face.art is not back.art:
            yield from _flip(key, back, face, turned)

    def _from_the_deck(self, key: Key, card: Piece, begin: float, zoom: float) -> Motion:
        top = replace(card, at=self.after["deck", 2].at, zoom=zoom)
        return Motion(key, top, card, begin, pace.DEAL)

    def _gather(self, bets: Sequence[int]) -> Motions:
        """Each bet goes to every pot that it pays into, while the piles make room for new ones."""
        pots = self.hand.pots
        for seat, left in enumerate(bets):
            bet = self.before.get(("bet", chair := self.seating[seat]))
            for pot in reversed(pots):
                if bet and left > 0 and pot.paid[seat]:
                    left -= pot.paid[seat]
                    arrived = replace(bet, at=self.after["pot", pot.number].at)
                    yield Motion(("gathered", chair, pot.number), bet, arrived, 0, self.ms)
        labels = _keys(self.after, "pot label") if len(pots) > 1 else []
        for key in (*_keys(self.after, "pot"), *labels):
            if was := self.before.get(key):
                yield Motion(key, was, replace(was, at=self.after[key].at), 0, self.ms)
            yield from self._until(self.ms, key)

    def _award(self, award: ev.Awarded) -> Motions:
        """The pot stays while its winning cards are read, and then it moves."""
        begin, source = self.ms - pace.AWARD, self.artist.layout.pots
        for key in (*_keys(self.before, "pot label"), *_keys(self.before, "pot")):
            if key not in self.after:
                was = self.before[key]
                source = was.at
                yield Motion(key, was, replace(was, opacity=0), begin, pace.AWARD / 4)
            elif award.pot.run == 1 and key[1] == award.pot.number:  # half of it stays
                source = self.before[key].at
                yield from self._until(begin, key)
        for share in (each for each in award.shares if each.chips):
            chair = self.seating[share.seat]
            pile = self.artist.pile(share.chips, source, low=bool(self.hand.pots))
            pile = replace(pile, layer=_OVERHEAD)
            stays = ("bet", chair) in self.after  # beside two boards it goes into the stack
            won = replace(pile, at=self.after["bet" if stays else "plate", chair].at)
            yield Motion(("won", chair), replace(pile, opacity=0), pile, begin, 0)
            yield Motion(("won", chair), pile, won, begin + 1, pace.AWARD - 1)
            if stays:
                yield from self._until(self.ms, ("bet", chair))
            for key in (("bet label", chair), ("plate", chair)):
                yield from self._until(begin + pace.AWARD / 2, key)

    def _until(self, ms: float, key: Key) -> Motions:
        """Keep a piece as it was, or hidden if it is new, until `ms`."""
        was = self.before.get(key) or replace(self.after[key], opacity=0)
        yield Motion(key, was, self.after.get(key) or replace(was, opacity=0), ms, 0)

    def _new(self, kind: str) -> list[Key]:
        return [key for key in _keys(self.after, kind) if key not in self.before]

    def _plate(self, seat: int) -> QPointF:
        return self.artist.layout.places[self.seating[seat]].plate


def _keys(picture: Picture, *start: object) -> list[Key]:
    return [key for key in picture if key[: len(start)] == start]


def _vanish(key: Key, piece: Piece, to: QPointF, ms: float) -> Motion:
    return Motion(key, piece, replace(piece, at=to, opacity=0, zoom=0.7), 0, ms)


def _flip(key: Key, back: Piece, face: Piece, begin: float) -> Motions:
    half = pace.FLIP / 2
    yield Motion(key, back, replace(back, turn=0.02), begin, half)
    yield Motion(key, replace(face, turn=0.02), face, begin + half, half)
