"""Reading and refereeing PHH files (the format is specified in uoftcprg/phh-std)."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path

from feltwise.records.phh_actions import Line, parse_line
from feltwise.records.phh_setup import Fields, read_players, read_setup, read_variant, required
from feltwise.records.record import BadRecord, Record, Unreadable
from feltwise.records.units import Units
from feltwise.rules.dealer import play, start
from feltwise.rules.errors import IllegalAction, Refused
from feltwise.rules.hand import Hand

MAX_FILE_BYTES = 64 * 2**20
MAX_ACTIONS = 2_000
_LONGEST_QUOTE = 60


def read_phh(path: Path | str) -> Iterator[Record | BadRecord]:
    """Each hand in the file, played as far as it goes. A bad hand or file never raises."""
    try:
        hands = _hands(_load(Path(path)))
    except Unreadable as cause:
        yield BadRecord(str(path), (), str(cause))
        return
    for key, fields in hands:
        source = f"{path}#{key}" if key else str(path)
        players = read_players(fields)
        try:
            yield Record(source, players, *_referee(fields))
        except Refused as cause:
            yield BadRecord(source, players, str(cause))


def _load(path: Path) -> Fields:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"The file cannot be opened: {error.strerror}.") from None
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(f"The file is over the limit of {MAX_FILE_BYTES // 2**20} MB.")
    try:
        return tomllib.loads(content.decode("utf-8-sig"), parse_float=Decimal)
    except UnicodeDecodeError:
        raise Unreadable("The file is not UTF-8 text: save it as UTF-8.") from None
    except RecursionError:
        raise Unreadable("The file's lists or tables are nested too deeply.") from None
    except (ValueError, ArithmeticError) as error:
        raise Unreadable(f"The file is not valid TOML, as PHH must be: {error}.") from None


def _hands(document: Fields) -> list[tuple[str, Fields]]:
    """A `.phh` is one hand, and a `.phhs` has a table for each. The content tells which."""
    tables = [(key, value) for key, value in document.items() if isinstance(value, dict)]
    if "variant" not in document and "actions" not in document:
        if not tables:
            raise Unreadable("The file holds no hand.")
        return tables
    return [("", document), *((key, table) for key, table in tables if "variant" in table)]


def _referee(fields: Fields) -> tuple[Units, Hand]:
    read_variant(fields)  # another game's actions would only give a more confusing error
    texts = required(fields, "actions")
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise Unreadable("'actions' must be a list of strings.")
    if len(texts) > MAX_ACTIONS:
        raise Unreadable(f"The hand is over the limit of {MAX_ACTIONS:,} actions.")

    lines: dict[int, Line] = {}
    for number, text in enumerate(texts):
        with _blaming(number, text, Units()):
            if line := parse_line(text):
                lines[number] = line
    decimal_bets = any(isinstance(line.amount, Decimal) for line in lines.values())
    setup, units = read_setup(fields, decimal_bets)

    # Some records show `????` at the all-in and the real cards later, which must still count.
    last_word = {line.seat: n for n, line in lines.items() if line.verb in ("show", "muck")}
    hand = start(setup)
    for number, line in lines.items():
        with _blaming(number, texts[number], units):
            after, _ = play(hand, line.action(hand, units))
        if not (line.shows_nothing and number < last_word[line.seat]):
            hand = after
    return units, hand


@contextmanager
def _blaming(number: int, text: str, units: Units) -> Iterator[None]:
    try:
        yield
    except Refused as error:
        cause = error.explain(units.text) if isinstance(error, IllegalAction) else error
        raise Unreadable(f"Action {number + 1}, {text[:_LONGEST_QUOTE]!r}: {cause}") from None
