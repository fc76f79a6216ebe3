"""A party's hands, kept out of a history until the game is over, so that nobody can look up
another's bluffs. Each is a file in the folder of the profile that played it."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from feltwise.profile import Profile
from feltwise.records.database.connection import transaction, writing
from feltwise.records.database.errors import StoreError
from feltwise.records.database.forms.play import Form
from feltwise.records.database.store import Store, add_own_hand
from feltwise.records.profiles import Profiles
from feltwise.records.whole_files import replacing

_HELD = "held"


def hold(folder: Path, hand: Form) -> None:
    """In place of the same hand, as a winner may show later. May raise `OSError`."""
    (held := folder / _HELD).mkdir(parents=True, exist_ok=True)
    with replacing(held / f"{quote(hand['sitting'], safe='')}-{hand['number']}.json") as file:
        file.write(json.dumps(hand).encode())


def held_in(folder: Path) -> dict[Path, Form]:
    """In the order of play."""
    hands = {}
    for path in (folder / _HELD).glob("*.json"):
        with suppress(OSError, ValueError):
            match json.loads(path.read_bytes()):
                case {"sitting": str(), "number": int(), "played_at": float()} as hand:
                    hands[path] = dict(hand)
    return dict(sorted(hands.items(), key=lambda each: (each[1]["played_at"], each[1]["number"])))


def release(folder: Path, over: Callable[[str], bool]) -> None:
    """The hands of each game that is `over`, by its id. If the database will not take them, they
    stay held. Doing it twice does no harm."""
    with suppress(StoreError, OSError):
        if due := {path: hand for path, hand in held_in(folder).items() if over(hand["sitting"])}:
            with writing(folder) as stored, transaction(stored):
                for hand in due.values():
                    add_own_hand(stored, hand)
            for path in due:
                path.unlink(missing_ok=True)


def release_the_stranded(profile: Profile, profiles: Profiles) -> None:
    """Those of a game that nobody can resume, as when its host's profile was reset."""
    if any((profile.folder / _HELD).glob("*.json")):
        saved: set[str] = set()
        for each in profiles.in_use():
            with suppress(StoreError):
                holdings = Store(each.folder).read()
                saved.update(game.id for game in (holdings.games if holdings else ()))
        release(profile.folder, lambda sitting: sitting not in saved)
