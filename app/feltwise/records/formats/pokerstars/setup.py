"""Who is dealt in to a PokerStars hand, and what their posts mean."""

from feltwise.records.formats.pokerstars.header import Stakes
from feltwise.records.formats.pokerstars.lines import BadLine, Transcript
from feltwise.records.record import Unreadable
from feltwise.rules.betting import clockwise
from feltwise.rules.pots import OddChip
from feltwise.rules.setup import MAX_SEATS, Setup


def dealt_in(text: Transcript) -> tuple[str, ...]:
    """From the button's left. "Sitting out" does not tell: a tournament deals to absent players."""
    if not text.button:
        raise Unreadable("The hand has no line such as \"Table 'X' 6-max Seat #1 is the button\".")
    if max(text.chairs.values(), default=0) >= MAX_SEATS:
        raise Unreadable(f"A table has at most {MAX_SEATS} seats.")
    playing = {deed.name for deed in text.posts + text.deeds}
    playing.update(text.outcomes.keys() - text.away, text.collected, text.cards)
    names = map(text.names.__getitem__, clockwise(sorted(text.names), text.button - 1))
    return tuple(filter(playing.__contains__, names))


def read_setup(text: Transcript, stakes: Stakes, players: tuple[str, ...]) -> Setup:
    seats = len(players)
    stacks = tuple(map(text.stacks.__getitem__, players))
    blinds, antes, posts, dead_blinds = ([0] * seats for _ in range(4))
    left = list(stacks)
    small = big = None
    for line, name, verb, chips, _ in text.posts:
        seat = players.index(name)
        left[seat] -= chips
        if left[seat] < 0:
            raise BadLine(line, f"{name} posts more than their stack.")
        match verb.removeprefix("posts").strip():
            case "the ante" | "ante" | "big blind ante" | "the big blind ante":
                antes[seat] += chips
            case "small blind" if small is None and big is None and stakes.big_blind:
                small, blinds[seat] = seat, chips
            case "big blind" if big is None and stakes.big_blind:
                big, blinds[seat] = seat, chips
            case "small blind" | "dead blind":
                dead_blinds[seat] += chips
            case "small & big blinds":
                dead = max(chips - stakes.min_bet, 0 if left[seat] else stakes.small_blind)
                dead_blinds[seat], posts[seat] = min(dead, chips), max(chips - dead, 0)
            case "big blind" | "" if chips <= stakes.min_bet:
                posts[seat] = chips
            case "straddle" if not left[seat]:
                blinds[seat] = max(chips, 2 * stakes.min_bet)
            case "straddle" | "big blind" | "button blind":
                blinds[seat] = chips
            case _:
                raise BadLine(line, f"Feltwise does not play with {verb!r}.")
    for seat, due in _blinds_due(stakes, left, small, big).items():
        if not left[seat]:  # the text gives only what an all-in player could post
            blinds[seat] = max(blinds[seat], due)
    full_ante = max(antes, default=0)
    return Setup(
        variant=stakes.variant,
        stacks=stacks,
        min_bet=stakes.min_bet,
        blinds=tuple(blinds),
        antes=tuple(antes) if full_ante else (),
        dead_antes=bool(full_ante) and _only_some_ante(antes, left),
        posts=tuple(posts) if any(posts) else (),
        dead_blinds=tuple(dead_blinds) if any(dead_blinds) else (),
        dead_button=0 < seats < MAX_SEATS and text.chairs[players[-1]] != text.button - 1,
        odd_chip=OddChip.ONE_EACH,
    )


def _only_some_ante(antes: list[int], left: list[int]) -> bool:
    """As with a big-blind ante. A player who is all-in for part of an ante does not count."""
    full = max(antes)
    return any(ante < full and (chips or not ante) for ante, chips in zip(antes, left, strict=True))


def _blinds_due(
    stakes: Stakes, left: list[int], small: int | None, big: int | None
) -> dict[int, int]:
    """By seat. A blind whom the ante put all-in has no line, and is found by position."""
    seats = len(left)
    if seats < 2:
        return {}
    if not stakes.big_blind:
        return {seats - 1: stakes.button_blind}
    if big is None and small is not None:
        big = (small + 1) % seats
    elif big is None:
        big = 0 if seats == 2 or left[1] else 1
    if small is None and (big == 1 or seats == 2):
        small = 1 - big
    return {big: stakes.big_blind} | ({} if small is None else {small: stakes.small_blind})
