"""Keeping the screen on, in each system's own way. Every way ends with the process."""

import os
import subprocess
import sys
from collections.abc import Callable

Release = Callable[[], object]

_CONTINUOUS, _SYSTEM_AND_DISPLAY = 0x8000_0000, 0x3
_SCREEN_SAVER = "org.freedesktop.ScreenSaver"
_PATIENCE_MS = 500


def keep_awake(reason: str) -> Release | None:
    """Returns what lets it sleep again, or None if the system will not."""
    if sys.platform == "win32":
        from ctypes import c_uint, windll

        ask = windll.kernel32.SetThreadExecutionState
        agreed = ask(c_uint(_CONTINUOUS | _SYSTEM_AND_DISPLAY))
        return (lambda: ask(c_uint(_CONTINUOUS))) if agreed else None
    return _caffeinate() if sys.platform == "darwin" else _inhibit(reason)


def _caffeinate() -> Release | None:
    try:
        process = subprocess.Popen(["/usr/bin/caffeinate", "-di", "-w", str(os.getpid())])
    except OSError:
        return None

    def release() -> None:
        process.terminate()
        process.wait()

    return release


def _inhibit(reason: str) -> Release | None:
    """On a connection of its own, as the desktop forgets the request when that closes."""
    from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage

    name = "feltwise-awake"
    bus = QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, name)
    path = "/" + _SCREEN_SAVER.replace(".", "/")
    request = QDBusMessage.createMethodCall(_SCREEN_SAVER, path, _SCREEN_SAVER, "Inhibit")
    request.setArguments(["Feltwise", reason])
    reply = bus.call(request, QDBus.CallMode.Block, _PATIENCE_MS)
    if reply.type() is QDBusMessage.MessageType.ReplyMessage:
        return lambda: QDBusConnection.disconnectFromBus(name)
    QDBusConnection.disconnectFromBus(name)
    return None
