"""Who saved a log. It gives their cards in every hand, and never their name."""

from collections.abc import Collection

from feltwise.records.formats.pokernow.entries import player_id, player_name
from feltwise.rules.cards import Cards


class Saver:
    """Players are `name @ id`. Let it see the whole game before asking."""

    def __init__(self) -> None:
        self._proven, self._names, self._ruled_out = set[str](), set[str](), set[str]()
        self._always_dealt: set[str] | None = None
        self._first_ids: dict[str, str] = {}

    def see_new_id(self, old: str, new: str) -> None:
        """A player who signs in takes another."""
        self._first_ids[new] = self._first_ids.get(old, old)

    def see_hand(
        self, players: Collection[str], own: Cards, shown: list[tuple[str, Cards]]
    ) -> None:
        dealt = set(map(self._id, players))
        self._always_dealt = dealt if self._always_dealt is None else self._always_dealt & dealt
        for player, cards in shown:
            if set(cards) <= set(own):
                self._proven.add(self._id(player))
                self._names.add(player_name(player))
            else:
                self._ruled_out.add(self._id(player))

    def among(self, players: Collection[str]) -> list[str]:
        """Those of a hand's players whose cards the log may be giving."""
        possible = [each for each in players if self._id(each) not in self._ruled_out]
        if self._proven:  # under another id, they have come back on another device
            proven = [each for each in possible if self._id(each) in self._proven]
            return (
                proven
                or [each for each in possible if player_name(each) in self._names]
                or possible
            )
        return [
            each for each in possible if self._id(each) in (self._always_dealt or ())
        ] or possible

    def _id(self, player: str) -> str:
        id = player_id(player)
        return self._first_ids.get(id, id)
