"""Cutting a file into its hands' objects, and reading their values however they are typed."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from itertools import chain
from math import isfinite
from typing import Any

from feltwise.base.language import _
from feltwise.records.formats.limits import MAX_HAND_SIZE, MAX_LABEL, hand_too_long
from feltwise.records.formats.text import Lines
from feltwise.records.record import Flaw, Unreadable
from feltwise.records.units import written_amount
from feltwise.rules.cards import Cards, parse_cards

Fields = dict[str, Any]

OWN_FIELDS = "_feltwise"
"""What the standard has no place for, under PHH's names."""

_WRAPPED = re.compile(r'"ohh"\s*:', re.IGNORECASE)
_BARE = re.compile(r"^(?=\{)")
_TELLING = re.compile(r'"(?:ohh|spec_version|game_number)"\s*:', re.IGNORECASE)
_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[]}])')
_FACE_DOWN = re.compile(r"\bxx?\b", re.IGNORECASE)
_DECODER = json.JSONDecoder(strict=False)


def is_ohh(line: str) -> bool:
    return line.lstrip().startswith(("{", "[", '"')) and bool(_TELLING.search(line))


def hand_texts(lines: Lines) -> Iterator[tuple[int, str]]:
    """Each with its line, and whatever follows it. So broken JSON costs only its own hand, and
    the hands may stand in a list, or with anything between them."""
    opening, lines = _opening(lines)
    first, pieces, size = 0, list[str](), 0
    for number, line in lines:
        rest, *begun = opening.split(line)
        if first:
            pieces.append(rest)
            if (size := size + len(rest)) > MAX_HAND_SIZE:
                raise hand_too_long(first)
        for text in begun:
            if first:
                yield first, "".join(pieces)
            first, pieces, size = number, [text], len(text)
    if first:
        yield first, "".join(pieces)


def _opening(lines: Lines) -> tuple[re.Pattern[str], Lines]:
    """Some converters leave out the `ohh` around each hand."""
    seen, size = [], 0
    for number, line in lines:
        seen.append((number, line))
        if _TELLING.search(line) or (size := size + len(line)) > MAX_HAND_SIZE:
            break
    bare = seen and _TELLING.search(seen[-1][1]) and not _WRAPPED.search(seen[-1][1])
    return _BARE if bare else _WRAPPED, chain(seen, lines)


def parsed(text: str) -> Fields:
    text = text.strip()
    try:
        try:
            fields = _DECODER.raw_decode(text)[0]
        except json.JSONDecodeError:
            text = _LAST_COMMA.sub(r"\1", text)
            fields = _DECODER.raw_decode(text)[0]
    except json.JSONDecodeError as error:
        if "}" not in text[error.pos :]:
            raise Unreadable(_("The hand is cut short: its JSON stops."), Flaw.CUT_SHORT) from None
        cause = _("The hand is not valid JSON, at {text}.")
        raise Unreadable(cause.format(text=repr(text[error.pos :][:40]))) from None
    except (ValueError, RecursionError):
        raise Unreadable(_("The hand's JSON is too deep, or has too long a number.")) from None
    if not isinstance(fields, dict):
        raise Unreadable(_("'ohh' must be an object."))
    return fields


def part(fields: Fields, name: str) -> Fields:
    value = fields.get(name)
    return value if isinstance(value, dict) else {}


def parts(fields: Fields, name: str) -> list[Fields]:
    value = fields.get(name) or []
    if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
        raise Unreadable(_("'{field}' must be a list of objects.").format(field=name))
    return value


def label(fields: Fields, name: str) -> str:
    value = fields.get(name)
    if type(value) is int or (type(value) is float and value.is_integer()):
        return str(int(value))[:MAX_LABEL]
    return value[:MAX_LABEL].encode(errors="replace").decode().strip() if type(value) is str else ""


def whole(fields: Fields, name: str) -> int | None:
    with suppress(ValueError):
        return int(label(fields, name))
    return None


def amount(fields: Fields, name: str) -> int | Decimal:
    """0 if it is not given, and a Decimal only if it has a fraction."""
    value = fields.get(name) or 0
    if type(value) is int:
        return value
    if type(value) is float and isfinite(value):
        value = round(value, 6)  # programs that add in binary write 0.30000000000000004
        return int(value) if value.is_integer() else Decimal(repr(value))
    if type(value) is str:
        written = written_amount(value)
        return int(written) if written == int(written) else written
    raise Unreadable(_("'{field}' must be a number.").format(field=name))


def cards(fields: Fields) -> Cards:
    value = fields.get("cards") or ""
    if isinstance(value, list) and all(isinstance(card, str) for card in value):
        value = " ".join(value)
    if not isinstance(value, str):
        raise Unreadable(_("'cards' must be a list of cards."))
    return parse_cards(_FACE_DOWN.sub("??", value))
