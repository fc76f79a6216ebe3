"""The lobby's other pages. Each is imported when first opened, so that the launch stays quick."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from feltwise.control.saving.room import Room
from feltwise.control.settings import Settings
from feltwise.ui.widgets.links import Links


def _lessons(settings: Settings, links: Links) -> QWidget:
    from feltwise.ui.screens.lessons.page import LearnPage

    return LearnPage(settings, links)


def _drills(settings: Settings, links: Links) -> QWidget:
    from feltwise.ui.screens.drills.page import DrillsPage

    return DrillsPage(settings, links)


def _teacher(settings: Settings, links: Links) -> QWidget:
    from feltwise.ui.screens.teacher.page import TeacherPage

    return TeacherPage(settings, links)


def _reference(settings: Settings, links: Links) -> QWidget:
    from feltwise.ui.screens.reference.page import ReferencePage

    return ReferencePage(settings, links)


def _odds(settings: Settings, links: Links) -> QWidget:
    from feltwise.ui.screens.odds.page import OddsPage

    return OddsPage(settings, links)


def _history(room: Room, settings: Settings, links: Links) -> QWidget:
    from feltwise.ui.screens.history.page import HistoryPage

    return HistoryPage(settings, room, links)


def _statistics(room: Room, settings: Settings, links: Links) -> QWidget:
    from feltwise.ui.screens.statistics.page import StatisticsPage

    return StatisticsPage(settings, room, links)


def pages(room: Room) -> dict[str, Callable[[Settings, Links], QWidget]]:
    return {
        "Learn": _lessons,
        "Drills": _drills,
        "History": partial(_history, room),
        "Statistics": partial(_statistics, room),
        "Teacher": _teacher,
        "Rules": _reference,
        "Odds": _odds,
    }
