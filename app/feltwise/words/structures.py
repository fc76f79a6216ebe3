"""A tournament's structure in words, and as people type it. Each reader raises `Refused`."""

import re
from collections.abc import Callable

from feltwise.base.language import _
from feltwise.base.plain_text import plain
from feltwise.game.length import length_of
from feltwise.game.options import Options
from feltwise.game.structure import Level, check_seconds, check_shares, check_stack
from feltwise.odds.prize_text import parse_payouts
from feltwise.rules.errors import Refused
from feltwise.words.numbers import NOTHING, listed, numeral, ordinal, percent
from feltwise.words.typed import plain_list, typed_amount, typed_chips

_WHOLE = 10_000  # shares are typed in per cent, and kept in hundredths of that
_TIME = re.compile(r"(.*?) ?(h(?:ou)?rs?|h|min(?:ute)?s?|m|sec(?:ond)?s?|s)?\.?")
_SECONDS_IN = {"h": 3_600, "m": 60, "s": 1}
_PRIZES_TOLD = 7


def stack_of(text: str) -> int:
    check_stack(stack := typed_chips(text))
    return stack


def seconds_of(text: str) -> int:
    """From `10`, `7.5`, `3:20`, `10 min` or `90s`."""
    text = " ".join(plain(text).lower().split())
    if found := re.fullmatch(r"([0-9]{1,3}):([0-5][0-9])", text):
        seconds = 60 * int(found[1]) + int(found[2])
    elif (found := _TIME.fullmatch(text)) and re.fullmatch(r"[0-9.,]+", found[1]):
        seconds = round(typed_amount(found[1]) * _SECONDS_IN[(found[2] or "m")[0]])
    else:
        raise Refused(_("Write minutes, such as 10, or minutes and seconds, such as 3:20."))
    check_seconds(seconds)
    return seconds


def level_of(blinds: str, ante: str) -> Level:
    """The blinds are `50 / 100`, or just the big one."""
    *small, big = map(typed_chips, re.split(r"[/–-]", plain(blinds), maxsplit=1))
    if small and 2 * small[0] != big:
        text = _("The small blind is half the big: write {blinds}.")
        raise Refused(text.format(blinds=blinds_text(Level(max(2, big + big % 2)))))
    return Level(big, typed_chips(ante) if ante.strip(" –—-") else 0)


def shares_of(text: str) -> tuple[int, ...]:
    check_shares(shares := tuple(round(100 * each) for each in parse_payouts(plain_list(text))))
    if sum(shares) > _WHOLE**2:
        raise Refused(_("Write each as a share of the pool, such as 50 / 30 / 20."))
    return shares


def blinds_text(level: Level) -> str:
    """This and the next are for fields, so they are as their readers take them in any language."""
    return f"{level.big_blind // 2} / {level.big_blind}"


def shares_text(shares: tuple[int, ...]) -> str:
    return " / ".join(numeral(share / 100, 2, trim=True) for share in shares)


def prize_text(prize: int) -> str:
    return numeral(prize) if prize else NOTHING


def prizes_text(prizes: tuple[int, ...], amount: Callable[[int], str] = numeral) -> str:
    """`1st 450 · 2nd 270`. Of many, the first few and the last."""
    # Translators: {place} is an ordinal. Where that is `1.`, part it from the figure with a word.
    paid = _("{place}\u00a0{prize}")
    told = [paid.format(place=ordinal(n), prize=amount(each)) for n, each in enumerate(prizes, 1)]
    return " · ".join(told if len(told) <= _PRIZES_TOLD else [*told[:3], "…", told[-1]])


def prizes_listed(prizes: tuple[int, ...], amount: Callable[[int], str]) -> str:
    """`450, 270 and 180`, within a sentence."""
    if len(prizes) <= _PRIZES_TOLD:
        return listed(map(amount, prizes))
    text = _("{first} for 1st down to {last} for {place}")
    return text.format(first=amount(prizes[0]), last=amount(prizes[-1]), place=ordinal(len(prizes)))


def paid_text(
    entrants: int, entry: int, prizes: tuple[int, ...], amount: Callable[[int], str] = numeral
) -> str:
    return _("With {count} players at {entry}: {prizes}").format(
        count=numeral(entrants), entry=amount(entry), prizes=prizes_text(prizes, amount)
    )


def shares_caution(shares: tuple[int, ...], prizes: tuple[int, ...], entrants: int) -> str:
    """Whatever the prizes do that was not typed."""
    if len(prizes) < len(shares):
        text = _("With {entrants} players, nothing is paid below {place} place.")
        return text.format(entrants=numeral(entrants), place=ordinal(len(prizes)))
    if shares and sum(shares) != _WHOLE:
        text = _("These add up to {total}, not 100, so they are scaled: {prizes}.")
        total = numeral(sum(shares) / 100, 2, trim=True)
        scaled = prizes_text(shares, lambda share: percent(share / sum(shares), 1))
        return text.format(total=total, prizes=scaled)
    return ""


def duration_text(seconds: float) -> str:
    """As roughly as an estimate deserves."""
    minutes = max(1, round(seconds / 60))
    if minutes >= 60:
        minutes = 5 * round(minutes / 5)
    hours, minutes = divmod(minutes, 60)
    text = _("{hours} h {minutes} min") if minutes else _("{hours} h")
    return (text if hours else _("{minutes} min")).format(hours=hours, minutes=minutes)


def length_text(options: Options) -> str:
    length = length_of(options)
    text = _("About {usual} to a winner, at level {level}. Most take {short} to {long}.")
    usual, short, long = (duration_text(each).replace(" ", "\u00a0") for each in length)
    if round(length.long / 60) < 60:  # the unit is said once
        short = numeral(max(1, round(length.short / 60)))
    level = options.clock(length.usual).blind_level(now=0)
    return text.format(usual=usual, short=short, long=long, level=level)
