"""Numbers as the person reads them."""

_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}


def ordinal(place: int) -> str:
    return f"{place}{_SUFFIXES.get(place, 'th')}"
