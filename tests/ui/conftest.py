from dataclasses import replace

import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.teach.coach import analysis
from feltwise.ui import theme
from feltwise.ui.screens.game import hand_over
from feltwise.ui.shell.window import Window
from tests.support.profiles import context_in
from tests.support.seat import Person
from tests.support.sittings import calling, hiring
from tests.support.studies import no_room_for_flops


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    """An expert would solve every turn and river that any test passes through."""
    monkeypatch.setattr(analysis, "adviser", HouseBot)


@pytest.fixture(autouse=True)
def estimated_flops(monkeypatch):
    no_room_for_flops(monkeypatch)


@pytest.fixture(autouse=True)
def quick_hand_over(monkeypatch):
    monkeypatch.setattr(hand_over, "GUARD_MS", 0)


@pytest.fixture(autouse=True)
def usual_look():
    """The theme is the whole program's, and would stay as the last test's window left it."""
    theme.wear(theme.Look(), theme.size("window").toSize())


@pytest.fixture
def open_window(qtbot, tmp_path):
    """Opens the real window, at instant speed and waiting between hands unless told otherwise."""
    windows = []

    def opened(policy=calling, room=None, size=(1024, 640), lobby=True, **preferences):
        context = context_in(tmp_path, room)
        usual = {"speed": "instant", "wait_between_hands": True, "sound": False}
        usual |= {"grid_explained": True}
        context.settings.change(remember=False, **(usual | preferences))
        window = Window(replace(context, make_bot=hiring(policy)))
        windows.append(window)
        window.resize(*size)
        if lobby:
            window.open_lobby()
        with qtbot.waitActive(window):
            window.show()
        return Person(qtbot, window)

    yield opened
    for window in windows:
        window.close()
        window.room.close()
        window.deleteLater()


@pytest.fixture
def sit(open_window):
    """Buys in to a sitting, and opens its table with no lobby first, as `feltwise play` does."""

    def seated(sitting, policy=calling, **preferences):
        person = open_window(policy, lobby=False, **preferences)
        person.window.room.buy_in(sitting)
        person.window.open_table(sitting)
        return person

    return seated
