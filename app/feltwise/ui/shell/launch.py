"""What a launch asks for, and handing it to a window that is already open."""

import json
import os
import time
from dataclasses import asdict, dataclass
from functools import partial
from hashlib import blake2s
from pathlib import Path
from typing import Self

from PySide6.QtCore import QDir, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from feltwise.control.routes import Switch
from feltwise.game.options import Options
from feltwise.profile import Profile
from feltwise.records.profiles import Profiles
from feltwise.ui.shell.window import Window

PATIENCE_SECONDS = 10  # for the first window to answer, after which this launch opens its own
_LOOK_EVERY_MS = 50


@dataclass(frozen=True)
class Launch:
    """With no files and no game, it asks for the lobby."""

    files: tuple[Path, ...] = ()
    game: Options | None = None
    seed: int | None = None
    speed: str | None = None  # for this run only
    profile: str | None = None  # its key; or else whichever is open, or was last

    def named(self, profiles: Profiles) -> Profile | None:
        return profiles.with_key(self.profile) if self.profile else None

    def open(self, window: Window) -> None:
        named = self.named(window.context.profiles)
        if named and named != window.context.profile:
            window.switch(Switch(lambda: named, partial(self._open, window)))
        else:
            self._open(window)

    def _open(self, window: Window) -> None:
        if self.speed:
            window.settings.change(speed=self.speed, remember=False)
        if self.files:
            window.open_files(self.files)
        elif self.game:
            window.sit_down(self.game, self.seed)
        elif not window.top:
            window.open_lobby()
            if window.lobby.found_the_clock_running:
                window.routes.clock.emit()

    def line(self) -> bytes:
        files = [str(path.absolute()) for path in self.files]
        return json.dumps(asdict(self) | {"files": files}).encode() + b"\n"

    @classmethod
    def read(cls, line: bytes) -> Self:
        fields = json.loads(line)
        game = fields["game"] and Options(**fields["game"])
        return cls(**fields | {"files": tuple(map(Path, fields["files"])), "game": game})


class FirstWindow(QObject):
    """The one window that all the profiles share on a display. Later launches reach it through a
    local socket or a named pipe, which only the same user may open."""

    launched = Signal(Launch)

    def __init__(self, first: Profile) -> None:
        super().__init__()
        displays = [os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY")]
        digest = blake2s(ascii([first.folder.resolve(), displays]).encode(), digest_size=8)
        private = Path(os.environ.get("XDG_RUNTIME_DIR") or QDir.tempPath())
        path = private / f"feltwise-{digest.hexdigest()}"
        self._name = path.name if os.name == "nt" else str(path)
        self._lock = QLockFile(f"{path}.lock")
        self._lock.setStaleLockTime(0)  # only once its process has gone
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._let_in)

    def hand_over(self, launch: Launch) -> bool:
        """Whether another window has taken the launch. If there is none, this becomes it."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            left = round(1_000 * (deadline - time.monotonic()))
            if left <= 0 or self._lock.error() is not QLockFile.LockError.LockFailedError:
                return False
            socket = QLocalSocket()
            socket.connectToServer(self._name)
            if socket.waitForConnected(_LOOK_EVERY_MS):
                socket.write(launch.line())
                if socket.waitForReadyRead(left):
                    return True
            time.sleep(_LOOK_EVERY_MS / 1_000)  # it is starting, or closing
        QLocalServer.removeServer(self._name)  # which one that was killed has left
        if not self._server.listen(self._name):
            self._lock.unlock()  # so that nobody waits for an answer
        return False

    def close(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _let_in(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.readyRead.connect(partial(self._hear, socket))
            socket.disconnected.connect(socket.deleteLater)

    def _hear(self, socket: QLocalSocket) -> None:
        if socket.canReadLine():
            launch = Launch.read(bytes(socket.readLine().data()))
            socket.write(b"\n")
            socket.flush()
            self.launched.emit(launch)
