"""Files dragged from the desktop."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication


def drop(window, *urls):
    """Whether the window took them."""
    data, actions = QMimeData(), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    data.setUrls([url if isinstance(url, QUrl) else QUrl.fromLocalFile(url) for url in urls])
    held = (
        QPointF(400, 300),
        actions,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.ShiftModifier,
    )
    QApplication.sendEvent(window, entering := QDragEnterEvent(*held))
    if entering.isAccepted():
        QApplication.sendEvent(window, dropped := QDropEvent(*held))
        assert dropped.dropAction() is Qt.DropAction.CopyAction
    return entering.isAccepted()
