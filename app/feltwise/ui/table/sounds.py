"""The table's sounds. With no audio device, or no audio library, it is silent."""

import sys
from functools import cache, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QTimer, QUrl

from feltwise.control.play.cues import Cue, Prompt, Step
from feltwise.rules import events as ev
from feltwise.rules.events import Move
from feltwise.ui.theme import RESOURCES

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_FIRST_SOUND_MS = 100


def sound_of(cue: Cue) -> str | None:
    if isinstance(cue, Prompt):
        return "turn"
    match cue.event if isinstance(cue, Step) and cue.ms else None:
        case ev.HoleDealt():
            return "deal"
        case ev.BoardDealt() | ev.Shown():
            return "card"
        case ev.Acted(move=Move.FOLD) | ev.Mucked() | ev.Discarded():
            return "fold"
        case ev.Acted(move=Move.CHECK):
            return "check"
        case ev.Acted():
            return "chips"
        case ev.Posted(kind=kind) if kind.live:
            return "chips"
        case ev.Gathered() | ev.Awarded():
            return "pot"
        case _:
            return None


def play_sound(name: str, volume: int) -> None:
    """The very first comes a moment late, as loading them would hold back the first card."""
    if "PySide6.QtMultimedia" in sys.modules:
        _play(name, volume)
    else:
        QTimer.singleShot(_FIRST_SOUND_MS, partial(_play, name, volume))


def _play(name: str, volume: int) -> None:
    if effect := sound_effects().get(name):
        effect.setVolume((volume / 100) ** 2)  # nearer to how loudness is heard
        effect.play()


@cache
def sound_effects() -> dict[str, "QSoundEffect"]:
    # Qt prints a line for each audio system that it tries and does not find. A handler in Python
    # would run under the loader's lock, and deadlock with a thread that is importing NumPy.
    QLoggingCategory.setFilterRules("*=false")
    # Effects need no plug-in. Hiding them keeps FFmpeg, 16 MB of it, out of memory.
    plug_ins = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        silent = QMediaDevices.defaultAudioOutput().isNull()
    except ImportError:
        return {}
    finally:
        QCoreApplication.setLibraryPaths(plug_ins)
        QLoggingCategory.setFilterRules("")
    effects = {}
    for path in () if silent else (RESOURCES / "sounds").glob("*.wav"):
        effects[path.stem] = QSoundEffect(QCoreApplication.instance())
        effects[path.stem].setSource(QUrl.fromLocalFile(path))
    return effects
