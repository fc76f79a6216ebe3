"""Where a hand's first two lines and its play disagree, the play is right."""

from dataclasses import replace

from feltwise.game.stakes import Stakes
from feltwise.records.formats.transcript import LoggedAction, Transcript, Verb
from feltwise.rules.betting import clockwise


def correct(text: Transcript) -> None:
    """Once every line has been read. The button stays below 0 if nothing tells of it."""
    small, big = (_first(text, verb) for verb in (Verb.SMALL_BLIND, Verb.BIG_BLIND))
    if small:
        _find_the_button(text, small)
    if text.stakes.fixed_bets:
        _correct_fixed_bets(text, big)
    elif text.site and big and big.chips != text.stakes.big_blind > 0:
        _correct_blinds(text, small, big)
    if text.site and small and big and big.line < small.line:
        _put_the_small_blind_first(text, small)
    if text.actions and text.actions[0].verb is Verb.BOARD:
        _check_through_a_bomb_pot(text)


def _first(text: Transcript, verb: Verb) -> LoggedAction | None:
    return next((post for post in text.posts if post.verb is verb), None)


def _find_the_button(text: Transcript, small: LoggedAction) -> None:
    """The table's line may name none or, between two players, an empty chair."""
    empty = text.site and len(text.names) == 2 and text.button not in text.names
    if text.button < 0 or empty:
        playing = {text.chairs[each.name] for each in text.posts + text.actions if each.name}
        chairs = clockwise(sorted(playing), text.chairs[small.name])
        text.button = chairs[-2 if len(chairs) > 2 else -1]


def _correct_fixed_bets(text: Transcript, big: LoggedAction | None) -> None:
    """A converter may head a limit hand by its blinds, and not by its bets."""
    stakes = text.stakes
    if big and stakes.fixed_bets and big.chips == stakes.fixed_bets[1] > stakes.big_blind:
        text.stakes = replace(Stakes.blinds(big.chips), fixed_bets=(big.chips, 2 * big.chips))


def _correct_blinds(text: Transcript, small: LoggedAction | None, big: LoggedAction) -> None:
    """As a level changes, a hand may be headed by the one and played at the other."""
    stakes = text.stakes
    whole_small = small.chips if small and not _is_all_in(text, small.name) else 0
    if big.chips and not _is_all_in(text, big.name):
        small_blind = whole_small or big.chips // 2
        text.stakes = replace(stakes, small_blind=small_blind, big_blind=big.chips)
    elif whole_small and stakes.small_blind:
        big_blind = whole_small * stakes.big_blind // stakes.small_blind
        text.stakes = replace(stakes, small_blind=whole_small, big_blind=big_blind)


def _is_all_in(text: Transcript, name: str) -> bool:
    return sum(post.chips for post in text.posts if post.name == name) >= text.stacks[name]


def _put_the_small_blind_first(text: Transcript, small: LoggedAction) -> None:
    """Told after the big blind it would be dead, which in its own seat it never is."""
    if small.name == text.players[len(text.players) == 2]:
        text.posts.remove(small)
        text.posts.insert(0, small)


def _check_through_a_bomb_pot(text: Transcript) -> None:
    """Everyone antes, and the flop comes with no betting. The site checks for them."""
    if text.posts and all(post.verb is Verb.ANTE for post in text.posts):
        line = text.actions[0].line
        able = [name for name in text.players if not _is_all_in(text, name)]
        if len(able) > 1:
            text.actions[:0] = [LoggedAction(line, name, Verb.CHECK, absent=True) for name in able]
