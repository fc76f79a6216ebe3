"""Opponents on a command line, as in `AhKh vs QQ`."""


def opponents(arguments: list[str]) -> list[str]:
    return [word for word in arguments if word.lower().rstrip(".") not in ("v", "vs")]
