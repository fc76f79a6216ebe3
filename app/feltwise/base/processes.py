"""Other processes of this program, which end with it and leave Ctrl-C to it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from feltwise.base.language import Language, current, use

SPAWN = multiprocessing.get_context("spawn")  # the one way that every system has


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """A process inherits this, and so prints no traceback if Ctrl-C comes while it starts."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def language_to_send() -> Language:
    """This process's, less what it has read, which would not all pickle."""
    ours = current()
    return Language(ours.code, ours.folder, ours.notation)


def settle_in(language: Language) -> None:
    """The first thing that a new process does."""
    use(language)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
