import tempfile
from pathlib import Path

import pytest

from feltwise.control.saving.room import Room


@pytest.fixture
def folder():
    """Unlike `tmp_path`, any user can reach it. The name would spoil a careless URI."""
    with tempfile.TemporaryDirectory() as parent:
        Path(parent).chmod(0o755)
        yield Path(parent) / "Zoë's 100% #1"


@pytest.fixture
def open_room(qapp, folder):
    """Opens the room in `folder`. Its `troubles` lists the messages that came later."""
    rooms = []

    def open_room(*refuges):
        rooms.append(room := Room.open(folder, refuges))
        room.troubles = []
        room.trouble.connect(room.troubles.append)
        return room

    yield open_room
    for room in rooms:
        room.close()


@pytest.fixture
def keep(qtbot):
    """Keeps a sitting, and waits until the table could show it."""

    def keep(room, sitting, **changes):
        done = []
        room.keep(sitting, lambda: done.append(True), **changes)
        qtbot.waitUntil(lambda: bool(done))

    return keep
