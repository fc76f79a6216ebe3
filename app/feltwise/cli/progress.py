"""A progress bar for a slow command."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from feltwise.base.language import _

_COLUMNS, _ROWS = 79, 24  # a terminal that gives no size of its own would get no bar
_QUIET_SECONDS = 0.2  # a quick answer needs no bar


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None] | None]:
    """Tell it the share done. Drawn on a terminal only, and wiped however the work ends."""
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    words = _("{time} left {done}%  Ctrl-C cancels")
    with tqdm(
        total=1,
        bar_format="|{bar:30}| " + words.format(time="{remaining}", done="{percentage:3.0f}"),
        leave=False,
        delay=_QUIET_SECONDS,
        miniters=0,
        smoothing=0,
        ncols=_COLUMNS,
        nrows=_ROWS,
    ) as bar:

        def draw(done: float) -> None:
            bar.update(done - bar.n)

        yield draw
