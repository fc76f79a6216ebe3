"""The screen at the end of each route. Each is imported when first opened, so that the launch
stays quick."""

from pkgutil import resolve_name
from typing import NamedTuple

from PySide6.QtCore import SignalInstance

from feltwise.base.language import N_, NC_
from feltwise.control.routes import PageId, Routes
from feltwise.ui.widgets.screen import Screen


class Section(NamedTuple):
    """A link of the side bar that several pages share, as its tabs."""

    title: str


class Destination(NamedTuple):
    screen: str  # in `ui.screens`
    title: str = ""  # in the side bar, or on its tab
    under: Section | None = None
    gentle: bool = False  # where its section opens for a beginner, in place of the first tab

    def build(self, *arguments: object) -> Screen:
        made: Screen = resolve_name(f"feltwise.ui.screens.{self.screen}")(*arguments)
        return made


TRAINING, STUDYING, REVIEWING = map(
    Section, (NC_("section", "Train"), NC_("section", "Study"), NC_("section", "Review"))
)
HOSTING, SETTING = map(Section, (N_("Host"), N_("Settings")))
PAGES = {
    PageId.PLAY: Destination("lobby.games:GamesPage", NC_("section", "Play")),
    PageId.LEARN: Destination("lessons.page:LearnPage", N_("Learn")),
    PageId.TRAIN: Destination("train.page:SpotsPage", N_("Decisions"), TRAINING),
    PageId.DRILLS: Destination("train.drills_page:DrillsPage", N_("Drills"), TRAINING, gentle=True),
    PageId.STUDY: Destination("study.page:StudyPage", N_("Solver"), STUDYING),
    PageId.PUSH_FOLD: Destination("push_fold.page:PushFoldPage", N_("Push or fold"), STUDYING),
    PageId.ODDS: Destination("odds.page:OddsPage", N_("Odds"), STUDYING, gentle=True),
    PageId.ICM: Destination("odds.page:IcmPage", N_("ICM"), STUDYING),
    PageId.SESSIONS: Destination("review.sessions_page:SessionsPage", N_("Sessions"), REVIEWING),
    PageId.LEAKS: Destination("review.leaks_page:LeaksPage", N_("Leaks"), REVIEWING),
    PageId.HISTORY: Destination("history.page:HistoryPage", N_("History"), REVIEWING),
    PageId.STATISTICS: Destination("statistics.page:StatisticsPage", N_("Statistics"), REVIEWING),
    PageId.PARTY: Destination("lobby.party_page:PartyPage", N_("Together"), HOSTING),
    PageId.CLOCK: Destination("clock.page:ClockPage", N_("Blind clock"), HOSTING),
    PageId.WHO_WINS: Destination("who_wins.page:WhoWinsPage", N_("Who wins?"), HOSTING),
    PageId.TEACHER: Destination("teacher.page:TeacherPage", N_("Teacher"), HOSTING),
    PageId.CLASS: Destination("classwork.page:ClassPage", NC_("pupils", "Class"), HOSTING),
    PageId.PRINTABLES: Destination("printables.page:PrintablesPage", N_("Printables"), HOSTING),
    PageId.RULES: Destination("reference.page:ReferencePage", N_("Rules")),
    PageId.SETTINGS: Destination("settings.page:SettingsPage", N_("Preferences"), SETTING),
    PageId.PROFILES: Destination("settings.profiles_page:ProfilesPage", N_("Profiles"), SETTING),
}
FILES = Destination("replay.files:FileScreen")
PARTY_RESULT = Destination("game.party_result:PartyResult")


def destinations(routes: Routes) -> list[tuple[SignalInstance, Destination]]:
    """Of the routes that open a screen over whatever is showing."""
    return [
        (routes.lesson, Destination("lessons.screen:LessonScreen")),
        (routes.assigned_lesson, Destination("lessons.screen:LessonScreen.assigned")),
        (routes.exam, Destination("lessons.exam:ExamScreen")),
        (routes.reference, Destination("reference.screen:ReferenceScreen")),
        (routes.replay, Destination("replay.screen:ReplayScreen.of")),
        (routes.review, Destination("review.report:ReportScreen")),
        (routes.study, Destination("study.screen:StudyScreen")),
        (routes.train, Destination("train.screen:TrainScreen")),
    ]
