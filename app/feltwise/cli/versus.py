"""Words that a shell has parted, as in `AhKh vs QQ`."""

from collections.abc import Sequence


def opponents(arguments: list[str]) -> list[str]:
    return [word for word in arguments if word.lower().rstrip(".") not in ("v", "vs")]


def sizes_joined(arguments: Sequence[str]) -> list[str]:
    """`--bets 33, 75` is one list, though it has no quotes."""
    words: list[str] = []
    for word in arguments:
        goes_on = words[-2:-1] in (["--bets"], ["--raises"]) and words[-1].endswith(",")
        words.append(words.pop() + word if goes_on and not word.startswith("-") else word)
    return words
