"""Time zones, by the abbreviations that hand files give them."""

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

ZONES = {
    "UTC": "UTC",
    "ET": "America/New_York",
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
    "GMT": "UTC",
    "WET": "Europe/Lisbon",
    "CET": "Europe/Paris",
    "EET": "Europe/Athens",
    "MSK": "Europe/Moscow",
}
"""Sites use these all year. In order of trust, for a header that gives several."""
_HOURS = {
    "EST": -5,
    "EDT": -4,
    "CDT": -5,
    "MST": -7,
    "MDT": -6,
    "PST": -8,
    "PDT": -7,
    "AKST": -9,
    "AKDT": -8,
    "HST": -10,
    "BRT": -3,
    "ART": -3,
    "BST": 1,
    "WEST": 1,
    "CEST": 2,
    "EEST": 3,
    "MSD": 4,
    "HKT": 8,
    "SGT": 8,
    "JST": 9,
    "KST": 9,
    "AWST": 8,
    "ACST": 9.5,
    "ACDT": 10.5,
    "AEST": 10,
    "AEDT": 11,
    "NZST": 12,
    "NZDT": 13,
}
"""CST, IST and AST are left out, as each is in wide use for zones that are hours apart."""
_OFFSET = re.compile(r"(?:GMT|UTC)? ?([+-])(1[0-4]|0?[0-9]):?([0-5][0-9])?")


def abbreviated_zone(abbreviation: str) -> tzinfo | None:
    """Of `ET`, `CEST` or `GMT+0200`. None if it is unknown or ambiguous."""
    name = abbreviation.upper()
    if name in ZONES:
        return ZoneInfo(ZONES[name])
    if name in _HOURS:
        return timezone(timedelta(hours=_HOURS[name]))
    if found := _OFFSET.fullmatch(name):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(-offset if found[1] == "-" else offset)
    return None
