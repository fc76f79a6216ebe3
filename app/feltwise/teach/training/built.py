"""A topic that is built by positions, depth and street."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from feltwise.base.language import _
from feltwise.records.grades import PotType
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.events import Street
from feltwise.rules.positions import Position, positions
from feltwise.rules.variants import HOLDEM, PLAYED, Variant
from feltwise.teach.training.recipe import Recipe, usual_table
from feltwise.teach.training.topics import BUILT, Topic
from feltwise.words.grades import pot_type_label
from feltwise.words.hand_parts import position_tag, street_label

SEATS = tuple(range(2, 10))
DEPTHS = (10, 15, 20, 30, 40, 60, 80, 100, 150, 200)
# Whoever made the moves: before the flop as the decision stands, and once a flop has come.
_POTS = {
    PotType.UNOPENED: ("", None),
    PotType.LIMPED: ("c", "cc"),
    PotType.RAISED: ("c?r", "c?rc"),
    PotType.THREE_BET: ("rr", "rrc"),
    PotType.FOUR_BET: ("rrr", "rrrc"),
    None: ("[^/]*", "[^/]*"),
}
_STREETS = list(Street)
_POSITIONS = {each.value: each for each in Position}
# Each field's values, by the words that stand for them in a file.
_WORDS: dict[str, Mapping[Any, Any]] = {
    "game": PLAYED,
    "seats": {each: each for each in SEATS},
    "depth": {each: each for each in range(2, DEPTHS[-1] + 1)},
    "you": _POSITIONS,
    "against": _POSITIONS,
    "street": dict(zip(("preflop", "flop", "turn", "river"), Street, strict=True)),
    "pot": dict(zip(("unopened", "limped", "raised", "3-bet", "4-bet"), PotType, strict=True)),
}


@dataclass(frozen=True)
class Built:
    """None means any."""

    game: Variant = HOLDEM
    seats: int = 6
    depth: int = 100  # in big blinds
    you: Position | None = None
    against: Position | None = None
    street: Street | None = None
    pot: PotType | None = None

    @classmethod
    def read(cls, written: Mapping[str, Any]) -> Self:
        """From `{"you": "BB", "street": "flop", "pot": "3-bet"}`. Raises `InvalidSetup`."""
        found = {}
        for name, word in written.items():
            if not isinstance(word, str | int) or word not in _WORDS.get(name, ()):
                raise InvalidSetup(
                    _("A spot has no {name} of {word}.").format(name=name, word=word)
                )
            found[name] = _WORDS[name][word]
        return cls(**found)

    @property
    def written(self) -> dict[str, Any]:
        return {
            field.name: word
            for field in fields(self)
            for word, value in _WORDS[field.name].items()
            if value == getattr(self, field.name)
        }

    @property
    def positions(self) -> tuple[Position, ...]:
        return positions(usual_table(self.game, [self.depth] * self.seats))

    def seated(self) -> Self:
        """With any seat, in place of one that this table lacks."""
        you, against = (at if at in self.positions else None for at in (self.you, self.against))
        return replace(self, you=you, against=against)

    @property
    def title(self) -> str:
        you, rival = (at and position_tag(at) for at in (self.you, self.against))
        seats = you or (rival and _("Against {rival}").format(rival=rival))
        if you and rival:
            seats = _("{you} against {rival}").format(you=you, rival=rival)
        street = None if self.street is None else street_label(self.street)
        parts = seats, street, self.pot and pot_type_label(self.pot)
        return " · ".join(filter(None, parts)) or _("Any spot")

    def topic(self) -> Topic:
        """Raises `InvalidSetup`, saying what to change, if no hand can come to this."""
        if self != self.seated():
            raise InvalidSetup(_("A table of this game and size has no such position."))
        if self.you and self.you is self.against:
            raise InvalidSetup(_("You and your opponent need different seats."))
        streets = _STREETS if self.street is None else [self.street]
        recipes = [each for street in streets if (each := self._recipe(street)) and each.duels()]
        if recipes:
            return Topic(BUILT, self.title, "", tuple(recipes), (self.game,))
        if self.pot is PotType.UNOPENED and Street.PREFLOP not in streets:
            raise InvalidSetup(_("An unopened pot sees no flop. Choose another pot or street."))
        raise InvalidSetup(
            _("In the order of play, these seats never meet so. Swap them, or choose another pot.")
        )

    def _recipe(self, street: Street) -> Recipe | None:
        later = _STREETS.index(street)
        if (before := _POTS[self.pot][later > 0]) is None:
            return None
        you, against = ((at,) if at else () for at in (self.you, self.against))
        lines = f"(?i){before}" + "/[^/]*" * later
        return Recipe(lines, self.game, self.seats, (self.depth,) * 2, you=you, against=against)
