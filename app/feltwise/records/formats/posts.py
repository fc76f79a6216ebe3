"""The set-up of a hand, from what a transcript says that its players posted."""

from feltwise.base.language import _
from feltwise.records.formats.transcript import BadLine, Transcript, Verb
from feltwise.rules.pots import OddChip
from feltwise.rules.setup import MAX_SEATS, Setup, unusual_big_bet


def posted_setup(text: Transcript) -> Setup:
    if text.stated_setup and _bears_out(text, text.stated_setup):
        return text.stated_setup
    players, stakes = text.players, text.stakes
    seats = len(players)
    stacks = tuple(map(text.stacks.__getitem__, players))
    blinds, antes, posts, dead_blinds = ([0] * seats for _column in range(4))
    left = list(stacks)
    small = big = None
    for line, name, verb, chips, *_rest in text.posts:
        seat = players.index(name)
        left[seat] -= chips
        if verb is Verb.STRADDLE:  # it tops up what the player has in front
            left[seat] += blinds[seat] + posts[seat]
            posts[seat] = 0
        if left[seat] < 0:
            raise BadLine(line, _("{name} posts more than their stack.").format(name=name))
        match verb:
            case Verb.ANTE:
                antes[seat] += chips
            case Verb.SMALL_BLIND if small is None and big is None and stakes.big_blind:
                small, blinds[seat] = seat, chips
            case Verb.BIG_BLIND if big is None and stakes.big_blind:
                big, blinds[seat] = seat, chips
            case Verb.SMALL_BLIND | Verb.DEAD_BLIND:
                dead_blinds[seat] += chips
            case Verb.BOTH_BLINDS:
                dead = max(chips - stakes.min_bet, 0 if left[seat] else stakes.small_blind)
                dead_blinds[seat], posts[seat] = min(dead, chips), max(chips - dead, 0)
            case Verb.BIG_BLIND | Verb.POST if chips <= stakes.min_bet:
                posts[seat] = chips
            case Verb.STRADDLE if not left[seat]:
                blinds[seat] = max(chips, 2 * stakes.min_bet)
            case Verb.STRADDLE | Verb.BIG_BLIND | Verb.BUTTON_BLIND:
                blinds[seat] = chips
            case _:
                raise BadLine(line, _("{name} posts more than the big blind.").format(name=name))
    blinds_due = {} if _antes_alone(text) else _blinds_due(text, left, small, big)
    for seat, due in blinds_due.items():
        if not left[seat]:  # the text gives only what an all-in player could post
            blinds[seat] = max(blinds[seat], due)
    full_ante = max(antes, default=0)
    in_big_blinds = {blind / (stakes.min_bet or 1) for blind in blinds}
    return Setup(
        variant=text.variant,
        stacks=stacks,
        min_bet=stakes.min_bet,
        big_bet=stakes.fixed_bets and unusual_big_bet(*stakes.fixed_bets),
        blinds=tuple(blinds),
        antes=tuple(antes) if full_ante else (),
        dead_antes=bool(full_ante) and _only_some_ante(antes, left),
        posts=tuple(posts) if any(posts) else (),
        dead_blinds=tuple(dead_blinds) if any(dead_blinds) else (),
        dead_button=0 < seats < MAX_SEATS and text.chairs[players[-1]] != text.button,
        odd_chip=OddChip.ONE_EACH,
        house_straddle=_dealt_here(text) and seats > 2 and {1, 2} <= in_big_blinds,
        run_twice=bool(text.second_board),
        cash_drop=text.cash_drop,
    )


def _bears_out(text: Transcript, setup: Setup) -> bool:
    players = text.players
    if (setup.variant, setup.stacks) != (text.variant, tuple(map(text.stacks.get, players))):
        return False
    posted = sorted((post.name, post.chips) for post in text.posts)
    return posted == sorted((players[bet.seat], bet.chips) for bet in setup.forced_bets)


def _dealt_here(text: Transcript) -> bool:
    """Our own text carries an identity, and names a cash table after its game."""
    return text.known_as is not None and text.table == text.variant.name


def _antes_alone(text: Transcript) -> bool:
    """The stakes may name a button blind that nobody owes: then nobody calls or raises it."""
    moves = (each.verb for each in text.actions if each.verb is not Verb.FOLD)
    no_blind = not text.stakes.big_blind and all(each.verb is Verb.ANTE for each in text.posts)
    return no_blind and next(moves, None) in (Verb.CHECK, Verb.BET)


def _only_some_ante(antes: list[int], left: list[int]) -> bool:
    """As with a big-blind ante. A player who is all-in for part of an ante does not count."""
    full = max(antes)
    return any(ante < full and (chips or not ante) for ante, chips in zip(antes, left, strict=True))


def _blinds_due(
    text: Transcript, left: list[int], small: int | None, big: int | None
) -> dict[int, int]:
    """By seat. A blind whom the ante put all-in has no line, and is found by position."""
    seats, stakes = len(left), text.stakes
    if seats < 2:
        return {}
    if not stakes.big_blind:
        return {seats - 1: stakes.button_blind}
    if big is None and small is not None:
        big = (small + 1) % seats
    elif big is None:
        big = 0 if seats == 2 or left[1] else 1
        bomb_pot = any(each.verb in (Verb.CHECK, Verb.BOARD) for each in text.actions[:1])
        if left[big] and not left[-1] and not bomb_pot:  # the only blind is the button's
            return {seats - 1: stakes.big_blind}
    if small is None and (big == 1 or seats == 2):
        small = 1 - big
    return {big: stakes.big_blind} | ({} if small is None else {small: stakes.small_blind})
