"""pyqtgraph, loaded without the part of its start that takes longest.

It copies every name of three Qt modules into modules of its own, which makes PySide build some
hundreds of classes that it would otherwise leave until they were used. So it is handed Qt's own
modules as those copies, and is shown no names to copy.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from PySide6 import QtCore, QtGui, QtWidgets

__all__ = ["pyqtgraph"]


@contextmanager
def _passed_as_its_own_copy(module: ModuleType) -> Iterator[None]:
    sys.modules.setdefault(module.__name__.replace("PySide6", "pyqtgraph.Qt"), module)
    names = module.__dir__
    vars(module)["__dir__"] = list
    try:
        yield
    finally:
        vars(module)["__dir__"] = names


with (
    _passed_as_its_own_copy(QtCore),
    _passed_as_its_own_copy(QtGui),
    _passed_as_its_own_copy(QtWidgets),
):
    import pyqtgraph
