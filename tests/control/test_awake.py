"""Against a bus and a screen saver of the test's own."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

BUS = """<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
SCREEN_SAVER = """
from PySide6.QtCore import ClassInfo, QCoreApplication, QObject, Slot
from PySide6.QtDBus import QDBusConnection

@ClassInfo({"D-Bus Interface": "org.freedesktop.ScreenSaver"})
class Saver(QObject):
    @Slot(str, str, result=int)
    def Inhibit(self, program, reason):
        print(program, reason, flush=True)
        return 1

app, bus, saver = QCoreApplication(), QDBusConnection.sessionBus(), Saver()
bus.registerObject("/org/freedesktop/ScreenSaver", saver, bus.RegisterOption.ExportAllSlots)
print(bus.registerService("org.freedesktop.ScreenSaver"), flush=True)
app.exec()
"""
ASK = """
import time
from PySide6.QtCore import QCoreApplication
from PySide6.QtDBus import QDBusConnection
from feltwise.control.awake import keep_awake

app, bus = QCoreApplication(), QDBusConnection.sessionBus()
callers = lambda: len(bus.interface().registeredServiceNames().value())
before, release = callers(), keep_awake("poker")
print(release and callers() - before)
release and release()
deadline = time.monotonic() + 10
while callers() > before and time.monotonic() < deadline:
    app.processEvents()
print(callers() - before)
"""


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="no D-Bus")
def test_the_screen_saver_is_held_off_until_the_release(tmp_path):
    with ExitStack() as running:

        def start(*command, env=None):
            process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env)
            running.enter_context(process)
            running.callback(process.kill)
            return process.stdout

        (config := tmp_path / "bus.conf").write_text(BUS)
        address = start("dbus-daemon", f"--config-file={config}", "--print-address").readline()
        assert address.startswith("unix:")
        env = os.environ | {"DBUS_SESSION_BUS_ADDRESS": address.strip()}
        assert start(sys.executable, "-c", ASK, env=env).read().split() == ["None", "0"]
        saver = start(sys.executable, "-c", SCREEN_SAVER, env=env)
        assert saver.readline() == "True\n"
        assert start(sys.executable, "-c", ASK, env=env).read().split() == ["1", "0"]
        assert saver.readline() == "Feltwise poker\n"
