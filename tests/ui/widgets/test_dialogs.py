from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from feltwise.ui.widgets.dialogs import tell


def test_a_dialog_moves_only_by_what_it_really_grows(qtbot):
    qtbot.addWidget(window := QWidget())
    window.show()
    dialog = tell(window, "Title", "Words")
    QApplication.processEvents()
    place, size = dialog.pos(), dialog.size()
    QApplication.sendEvent(dialog, QResizeEvent(size, QSize(100, 30)))  # as under Openbox
    assert dialog.pos() == place
    QApplication.sendEvent(dialog, QResizeEvent(size + QSize(40, 20), size))
    assert dialog.pos() == place - QPoint(20, 10)
