"""How large a hand file's parts may be. Each limit is far above any real hand's needs."""

from feltwise.base.language import _, current
from feltwise.records.record import Unreadable

MAX_HAND_SIZE = 2 * 2**20  # characters: room for a teacher's file, with all its lines of play
MAX_LINES = 5_000  # in a PokerStars hand
MAX_ACTIONS = 2_000
MAX_ACTION_LENGTH = 200  # without its comment
MAX_LABEL = 1_000  # characters in a name or the like, and so in a line of PokerStars text
MAX_FOLDER_DEPTH = 100
MAX_ZIPPED_FILES = 50_000
MAX_UNZIPPED = 4 * 2**30  # bytes: some four million hands
MAX_PACKING = 500  # times: real hands shrink about tenfold. It holds from a fortieth of that size
MAX_WATCHED_FILES = 100_000


def check_actions(count: int) -> None:
    if count > MAX_ACTIONS:
        cause = _("The hand is over the limit of {most} actions.")
        raise Unreadable(cause.format(most=current().notation.whole(MAX_ACTIONS)))


def line_too_long(line: int) -> Unreadable:
    cause = _("Line {line} is over the limit of {size} MB, so the file is read no further.")
    return Unreadable(
        cause.format(line=current().notation.whole(line), size=MAX_HAND_SIZE // 2**20)
    )


def hand_too_long(line: int) -> Unreadable:
    cause = _(
        "The hand at line {line} is over the limit of {size} MB, so the file is read no further."
    )
    return Unreadable(
        cause.format(line=current().notation.whole(line), size=MAX_HAND_SIZE // 2**20)
    )
