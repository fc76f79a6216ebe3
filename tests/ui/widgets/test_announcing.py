import gc
import weakref

import shiboken6
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QDialog, QWidget

from feltwise.ui.widgets.announcing import announce
from tests.support.hearing import listen


def test_an_announcement_is_in_words_and_waits_unless_it_is_urgent(qtbot, monkeypatch):
    heard, widget = listen(monkeypatch), QWidget()
    qtbot.addWidget(widget)
    widget.show()
    announce(widget, "Flop: A♠ 10♥ 2♣")
    announce(widget, " ")
    announce(widget, "Pot 300", urgent=True)
    assert heard == ["Flop: ace of spades, ten of hearts, two of clubs", "Pot 300"]
    assert heard.urgent == ["Pot 300"]


def test_every_announcement_comes_from_the_main_window_of_which_orca_drops_none(qtbot, monkeypatch):
    sources, window = [], QWidget()
    qtbot.addWidget(window)
    parts = QWidget(window), QWidget(dialog := QDialog(window))
    window.show()
    dialog.show()
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda it: sources.append(it.object()))
    for part in parts:
        announce(part, "Your turn")
    assert sources == [window, window]


def test_a_screen_that_is_being_built_is_heard_in_order_once_it_is_up(qtbot, monkeypatch):
    heard, screen = listen(monkeypatch), QWidget()
    announce(screen, "One")
    announce(screen, "Two")
    assert heard == []
    qtbot.waitUntil(lambda: heard == ["One", "Two"])


def test_an_announcement_does_not_keep_its_source_alive(qapp):
    announce(screen := QWidget(), "Unheard")
    gone = weakref.ref(screen)
    del screen
    assert gone() is None


def test_what_is_deleted_before_it_is_heard_leaves_no_memory(qapp):
    announce(dialog := QDialog(), "Too late")
    gone = weakref.ref(dialog)
    shiboken6.delete(dialog)
    del dialog
    qapp.processEvents()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert gone() is None
