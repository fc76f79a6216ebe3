"""Reading and refereeing PHH files (the format is specified in uoftcprg/phh-std)."""

import tomllib
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from feltwise.records.phh_actions import Line, join_deals, parse_line
from feltwise.records.phh_facts import read_currency, read_facts
from feltwise.records.phh_setup import Fields, read_players, read_setup, read_variant, required
from feltwise.records.record import BadRecord, Record, Unreadable
from feltwise.records.units import Units
from feltwise.rules.dealer import play, start
from feltwise.rules.errors import IllegalAction, Refused
from feltwise.rules.hand import Hand

MAX_FILE_BYTES = 64 * 2**20
MAX_ACTIONS = 2_000
_LONGEST_QUOTE = 60


class _BadAction(Unreadable):
    def __init__(self, texts: list[str], number: int, fault: Refused, units: Units) -> None:
        cause = fault.explain(units.text) if isinstance(fault, IllegalAction) else fault
        super().__init__(f"Action {number + 1}, {texts[number][:_LONGEST_QUOTE]!r}: {cause}")
        self.earlier, self.fault = texts[:number], fault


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
            facts = read_facts(fields, len(players))
            yield Record(source, players, *_referee(fields), fields, **facts)
        except _BadAction as bad:
            sound_part = None
            with suppress(Refused):  # there may be more wrong with the hand than that action
                earlier = {**fields, "actions": bad.earlier}
                sound_part = Record(source, players, *_referee(earlier))
            yield BadRecord(source, players, str(bad), sound_part, bad.fault)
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
    tables = [
        (key, table)
        for key, table in document.items()
        if isinstance(table, dict)
        and (_is_hand(table) or not (_is_hand(document) or key.startswith("_")))
    ]
    hands = [("", document), *tables] if _is_hand(document) else tables
    if not hands:
        raise Unreadable("The file holds no hand.")
    return hands


def _is_hand(fields: Fields) -> bool:
    return "variant" in fields or "actions" in fields


def _referee(fields: Fields) -> tuple[Units, Hand]:
    read_variant(fields)  # another game's actions would only give a more confusing error
    texts = required(fields, "actions")
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise Unreadable("'actions' must be a list of strings.")
    if len(texts) > MAX_ACTIONS:
        raise Unreadable(f"The hand is over the limit of {MAX_ACTIONS:,} actions.")

    lines: dict[int, Line] = {}
    for number, text in enumerate(texts):
        try:
            if line := parse_line(text):
                lines[number] = line
        except Refused as error:
            raise _BadAction(texts, number, error, Units()) from None
    decimal_bets = any(isinstance(line.amount, Decimal) for line in lines.values())
    setup, units = read_setup(fields, decimal_bets, read_currency(fields))

    # Some records show `????` at the all-in and the real cards later, which must still count.
    last_word = {line.seat: n for n, line in lines.items() if line.verb in ("show", "muck")}
    hand = start(setup)
    for number, line in join_deals(lines, setup.variant.hole_cards).items():
        try:
            after, _ = play(hand, line.action(hand, units))
        except Refused as error:
            raise _BadAction(texts, number, error, units) from None
        if not (line.withholds_cards(hand) and number < last_word[line.seat]):
            hand = after
    return units, hand
