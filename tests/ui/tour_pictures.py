"""Saves a picture of every screen, to be looked at.

    TOUR_SIZE=1366x700 TOUR_TEXT=larger TOUR_CONTRAST=high QT_SCALE_FACTOR=1.5 \\
        TOUR_LANGUAGE=de TOUR_FOLDER=build/tour pytest tests/ui/tour_pictures.py -k "lobby or table"

The language may also be `pseudo`.
"""

from os import environ
from pathlib import Path

import pytest

from tests.support.languages import every_window_in
from tests.support.tour import ROUTES, sights

FOLDER = Path(environ.get("TOUR_FOLDER", "build/tour"))
LOOK = {
    "size": tuple(map(int, environ.get("TOUR_SIZE", "1024x640").split("x"))),
    "text_size": environ.get("TOUR_TEXT", "normal"),
    "high_contrast": environ.get("TOUR_CONTRAST") == "high",
}


@pytest.mark.parametrize("route", ROUTES)
def test_each_sight_is_saved(route, open_window, tmp_path, qtbot, monkeypatch):
    every_window_in(environ.get("TOUR_LANGUAGE", "en"), monkeypatch)
    FOLDER.mkdir(parents=True, exist_ok=True)
    for sight, window in sights(route, open_window, tmp_path, **LOOK):
        qtbot.wait(200)  # for whatever is worked out in the background
        assert window.grab().save(str(FOLDER / f"{sight}.png"), quality=80)
