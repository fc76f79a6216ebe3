"""Whatever goes wrong out of the test's sight: on another thread, in a slot, or inside Qt."""

import logging
import sys
import threading
import traceback
from contextlib import contextmanager

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

_OF_THE_OFFSCREEN_PLATFORM = "This plugin does not support"


class Complaints(logging.Handler):
    """The log counts too, as that is where a failing bot, coach or database is put."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.heard = []

    def check(self):
        assert not self.heard, "\n".join(self.heard[:3])

    @contextmanager
    def listening(self, patch):
        patch.setattr(sys, "excepthook", lambda _kind, error, _trace: self._raised(error))
        patch.setattr(sys, "unraisablehook", lambda fault: self._raised(fault.exc_value))
        patch.setattr(threading, "excepthook", lambda fault: self._raised(fault.exc_value))
        usual = qInstallMessageHandler(self._qt_said)
        logging.getLogger().addHandler(self)
        try:
            yield
        finally:
            logging.getLogger().removeHandler(self)
            qInstallMessageHandler(usual)

    def emit(self, record):
        self.heard.append(f"Logged: {self.format(record)}")

    def _raised(self, error):
        self.heard.append("".join(traceback.format_exception(error)))

    def _qt_said(self, kind, _context, message):
        chatter = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
        if not (chatter or message.startswith(_OF_THE_OFFSCREEN_PLATFORM)):
            self.heard.append(f"Qt: {message}\n{''.join(traceback.format_stack(limit=6)[:-1])}")
