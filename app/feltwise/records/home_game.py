"""The game on the blind clock, and what was typed to set it up."""

from collections.abc import Mapping
from contextlib import suppress

from feltwise.game.home.game import Breaks, HomeGame
from feltwise.profile import Profile
from feltwise.records.database.forms.play import Form, chips, decoding, typed
from feltwise.records.database.forms.structure import read_structure, write_structure
from feltwise.records.progress import ProgressFile
from feltwise.records.record import Unreadable


class SavedClock:
    def __init__(self, profile: Profile) -> None:
        self._file = ProgressFile(profile, "clock")

    @property
    def trouble(self) -> str:
        return self._file.trouble

    @property
    def game(self) -> HomeGame | None:
        with suppress(Unreadable), decoding():
            if isinstance(form := self._file.entries.get("game"), dict):
                return _read(form)
        return None

    @property
    def fields(self) -> dict[str, str]:
        stored = self._file.entries.get("fields")
        pairs = stored.items() if isinstance(stored, dict) else ()
        return {name: text for name, text in pairs if isinstance(text, str)}

    def save(self, game: HomeGame | None) -> None:
        self._file.save({"game": game and _write(game)})

    def save_fields(self, fields: Mapping[str, str]) -> None:
        self._file.save({"fields": dict(fields)})


def _write(game: HomeGame) -> Form:
    """Times are in whole milliseconds."""
    return {
        "structure": write_structure(game.structure),
        "entrants": game.entrants,
        "buy_in": game.buy_in,
        "in_cents": game.in_cents,
        "breaks": [game.breaks.every, game.breaks.seconds],
        "rebuy_seconds": game.rebuy_seconds,
        "out": game.out,
        "rebuys": game.rebuys,
        "banked": round(1_000 * game.banked),
        "started": None if game.started is None else round(1_000 * game.started),
    }


def _read(form: Form) -> HomeGame:
    return HomeGame(
        structure=read_structure(form["structure"]),
        entrants=chips(form["entrants"]),
        buy_in=chips(form["buy_in"]),
        in_cents=typed(bool, form.get("in_cents", False)),
        breaks=Breaks(*map(chips, form["breaks"])),
        rebuy_seconds=chips(form["rebuy_seconds"]),
        out=chips(form["out"]),
        rebuys=chips(form["rebuys"]),
        banked=chips(form["banked"]) / 1_000,
        started=None if form["started"] is None else typed(int, form["started"]) / 1_000,
    )
