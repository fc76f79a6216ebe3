"""The screen itself, and not a fresh drawing of the scene, shows what the stage was told."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QGraphicsView

from feltwise.ui.felt.stage import Piece, Stage


def red(side):
    art = QPixmap(side, side)
    art.fill(Qt.GlobalColor.red)
    return art


@pytest.mark.parametrize("change", ["art", "at", "zoom"])
def test_a_piece_leaves_no_trace_though_something_else_is_painted_first(change, qtbot):
    stage = Stage()
    view = QGraphicsView(stage, alignment=Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
    qtbot.addWidget(view)
    view.setSceneRect(0, 0, 200, 200)
    view.resize(300, 300)
    piece = Piece(red(80), QPointF(100, 100), 1)
    stage.show({("tag",): piece})
    with qtbot.waitExposed(view):
        view.show()

    def corner_is_red():
        return view.screen().grabWindow(view.winId()).toImage().pixelColor(70, 70) == QColor("red")

    qtbot.waitUntil(corner_is_red)
    changes = {"art": red(20), "at": QPointF(160, 160), "zoom": 0.25}
    stage.show({("tag",): replace(piece, **{change: changes[change]})})
    view.viewport().repaint(120, 120, 5, 5)
    qtbot.waitUntil(lambda: not corner_is_red(), timeout=1_000)
