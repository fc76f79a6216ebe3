"""Changing an input a line, a word, an amount or a card at a time, so that most still reads."""

import re

from feltwise.rules.variants import HOLDEM

_WORD = re.compile(rb"[\w.?+-]+|[^\w\s]")
_NUMBER = re.compile(rb"(?<![A-Za-z0-9])[0-9]+(?:\.[0-9]+)?(?![A-Za-z0-9])")
_CARD = re.compile(rb"[2-9TJQKA][cdhs](?![a-z])|\?\?")
_ITEM = re.compile(rb'"[^"\n]*",?|[^\s,]+, ')
_VALUE = re.compile(rb"(?<== ).+")
_NAME = re.compile(rb"(?<=Seat [0-9]: ).+?(?= \()|(?<=\")[A-Z][a-z]+(?=\")")


def _encoded(*texts):
    return [text.encode(errors="surrogateescape") for text in texts]


CARDS = _encoded(*map(str, HOLDEM.deck), *["??"] * 12, "10h", "A♠")
AMOUNTS = _encoded(
    *("0", "1", "2", "3", "10", "11", "-1", "-100", "0.01", "0.001", "0.5", "1.500", "1,500"),
    *("1.5k", "1e9", "1e400", "1e-400", "inf", "-inf", "nan", "-0.0", "0x10", "1_000", "²", "٣"),
    *(str(10**power - less) for power in (9, 10, 12, 15, 19, 40) for less in (0, 1)),
    *(str(2**63), "8" + "0" * 18, "1900", "1970", "2999", "9999", "9" * 5_000),
)
VALUES = _encoded(
    *("true", "[]", "{}", '""', "[[1]]", "[{}]", '["a", "a"]', "[0, 0]", "[inf, inf]", "{a = 1}"),
    *("1979-05-27", "07:32:00.5", "1979-05-27T07:32:00+23:59", '"\\u0000"', '"../x"', '"Europe"'),
    *('"feltwise"', '"PokerStars"', '"Tournament"', '"NP"', '"NS"', '"PO"', '"""a\n[\n1,\n]"""'),
)
SCRAPS = _encoded(
    *"\"'[](){}:;,.#%+-=*/\\$€ \t\n\r\0\x1b\x85\xa0\u2028\ufeff\u200b\u202e\udcff\udc81İß\u017f",
    *("", "'''", '"""', ": ", "> ", "<b>", "{0}", "%s", ' said, "', "You", "Seat 1", "*** "),
)
FIELDS = _encoded(
    *("ante_trimming_status = true", "_matched_antes = true", "_dead_button = true", "_hero = 1"),
    *('_odd_chip = "one-each"', "_posts = [0, 0, 10]", "_dead_blinds = [0, 0, 0]", "_rake = 0"),
    *("winnings = [0, 0]", 'currency = "EUR"', 'venue = "x"', 'table = "x"', "hand = 1", "[2]"),
    *("year = 2020", "time = 23:59:59", 'time_zone = "Asia/Tokyo"', "seats = [3, 1, 2]"),
    *("_tournament = 1", "_stop = 1", '_random = "As"', '_bots = ["", "solid"]', '_deck = "2c"'),
)


def mutated(content, random, others):
    """`others` are inputs of the same kind, which lend their lines and words."""
    for _ in range(random.choice((1, 1, 1, 2, 2, 4))):
        content = random.choice(_MUTATIONS)(content, random, random.choice(others))
    return content


def _replace(pattern, content, random, change, everywhere=False):
    if not (found := list(pattern.finditer(content))):
        return content
    old = random.choice(found)
    new = change(old[0])
    if everywhere:
        return pattern.sub(lambda each: new if each[0] == old[0] else each[0], content)
    return content[: old.start()] + new + content[old.end() :]


def _any(pattern, content, random):
    return random.choice(pattern.findall(content) or [b""])


def _line(content, random, other):
    lines = content.split(b"\n")
    here, there = random.randrange(len(lines)), random.randrange(len(lines))
    match random.randrange(5):
        case 0:
            del lines[here]
        case 1:
            lines.insert(here, lines[there])
        case 2:
            lines.insert(there, lines.pop(here))
        case 3:
            lines.insert(here, random.choice(other.split(b"\n")))
        case 4:
            lines.insert(here, random.choice(FIELDS if b" = " in content else SCRAPS))
    return b"\n".join(lines)


def _word(content, random, other):
    new = _any(_WORD, random.choice((content, other)), random)
    return _replace(_WORD, content, random, lambda _: new, random.random() < 0.2)


def _item(content, random, other):
    """One of a list, such as an action: dropped, doubled, replaced or given a neighbour."""
    new = _any(_ITEM, random.choice((content, other)), random)
    return _replace(
        _ITEM, content, random, lambda old: random.choice((b"", old + old, new, new + old))
    )


def _amount(content, random, _):
    def change(old):
        near = b"%d" % max(int(old.partition(b".")[0][:20]) + random.randint(-2, 2), 0)
        return random.choice((near, _any(_NUMBER, content, random), random.choice(AMOUNTS)))

    return _replace(_NUMBER, content, random, change, random.random() < 0.4)


def _scale(content, random, _):
    """Every round amount alike, which keeps a hand legal."""
    return re.sub(rb"(?<=[0-9])0\b", random.choice((b"", b".5", b"0" * 8, b"0" * 10)), content)


def _card(content, random, _):
    return _replace(_CARD, content, random, lambda _: random.choice(CARDS), random.random() < 0.5)


def _value(content, random, _):
    return _replace(_VALUE, content, random, lambda _: random.choice(VALUES + AMOUNTS))


def _name(content, random, other):
    start = random.randint(0, len(other))
    new = random.choice((other[start : start + 25].partition(b"\n")[0], random.choice(SCRAPS)))
    old = _any(_NAME, content, random)
    return content.replace(old, random.choice((new, old + new))) if old else content


def _scrap(content, random, _):
    at, scrap = random.randint(0, len(content)), random.choice(SCRAPS)
    times = random.choice((1, 1, 1, 1, 2, 900))
    return content[:at] + scrap * times + content[at + random.randrange(3) :]


def _stop_early(content, random, other):
    """The last few of the actions are dropped."""
    head, opening, rest = content.partition(b"actions = [")
    if not opening:
        return _line(content, random, other)
    actions, closing, tail = rest.partition(b"]")
    kept = actions.split(b",")[: random.randint(0, actions.count(b","))]
    return head + opening + b",".join(kept) + closing + tail


_MUTATIONS = (_line, _word, _item, _amount, _amount, _scale, _card, _value, _name, _scrap)
_MUTATIONS += (_stop_early,)
