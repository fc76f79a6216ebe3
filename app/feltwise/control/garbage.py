"""Collects Python's reference cycles on the GUI thread, and on no other.

Left alone, Python collects on whichever thread is allocating. A QObject destroyed there holds Qt's
lock on connections while it waits for the interpreter, and the GUI thread holds the interpreter
while it waits for that lock: the window freezes for good.
"""

import gc

from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication, QObject, Slot

NEW_OBJECTS = 1_000  # between collections
_MIDDLE_AGED_EVERY, _ALL_EVERY = 10, 200  # collections; all at once can take a frame or two


class Collector(QObject):
    """Looks whenever the event loop wakes, so it costs nothing while the window is idle."""

    def __init__(self, application: QCoreApplication) -> None:
        super().__init__(application)
        self._collections = 0
        gc.disable()
        QAbstractEventDispatcher.instance().awake.connect(self._collect_if_due)

    @Slot()
    def _collect_if_due(self) -> None:
        if gc.get_count()[0] > NEW_OBJECTS:
            self._collections += 1
            if self._collections % _ALL_EVERY == 0:
                gc.collect()
            else:
                gc.collect(0 if self._collections % _MIDDLE_AGED_EVERY else 1)
