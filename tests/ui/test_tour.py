import pytest

from tests.support import audit
from tests.support.stops import dialog_titles, screen_classes, stops_in
from tests.support.tour import ROUTES, sights

LARGER = {"text_size": "larger", "high_contrast": True, "big_blinds": True, "size": (1024, 640)}
LOOKS = {
    "usual": {},
    "larger": LARGER,
    "largest": LARGER | {"size": (1200, 640)},  # the smallest window that gives it its full size
}
# A route that stops at each screen and dialog.
STOPS = {
    "lobby": "GamesPage, OptionsDialog, SettingsPage, StructureEditor, The cast",
    "many_tables": "GameScreen",
    "party": "PartyPage, PartyResult",
    "profiles": "PersonDialog, ProfilesPage",
    "menus": "About, KeysDialog, PrintDialog, ReferenceScreen",
    "table": "Settings",
    "beginner": "AnotherTry",
    "tournament": "ReportScreen",
    "lessons": "ExamScreen, LearnPage, LessonScreen",
    "drills": "DrillsPage, TrainScreen",
    "train": "Builder, SpotsPage",
    "rules": "ReferencePage",
    "odds": "IcmPage, OddsPage",
    "clock": "ClockPage, ClockScreen, DealDialog",
    "printables": "PrintablesPage",
    "who_wins": "WhoWinsPage",
    "push_or_fold": "PushFoldPage",
    "study": "CardsForm, LockForm, OpenForm, SaveForm, SizeForm, SpotForm, StudyPage, TableForm",
    "teacher": "LibraryDialog, TeacherPage, TeacherScreen, Which hand?, Who plays each seat",
    "classwork": "AssignmentEditor, ClassPage, Hand in your results",
    "no_records": "HistoryPage, LeaksPage, SessionsPage, StatisticsPage",
    "records": (
        "Export hands, Hands played on these days, JobDialog, Which names are yours?, Who saved "
        "this log?, Your note on this hand"
    ),
    "replayer": "FileScreen, PlayOnScreen, ReplayScreen, StudyScreen",
}


@pytest.fixture(scope="module")
def kinds_seen():
    """The focus is looked at once for each kind of control, in each look."""
    return {look: set() for look in LOOKS}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("route", ROUTES)
def test_every_control_is_whole_named_reached_and_shows_its_focus(
    route, look, open_window, tmp_path, kinds_seen, monkeypatch, count
):
    if look == "largest" and count(True, False):
        pytest.skip("with --long")
    faults, plates, stops = {}, audit.note_plates(monkeypatch), set()
    for sight, window in sights(route, open_window, tmp_path, **LOOKS[look]):
        found = [*audit.clipped(window), *audit.unnamed(window), *audit.unreached(window)]
        found += [*audit.sideways(window), *audit.faulty_keys(window)]
        found += audit.two_meanings(window, plates)
        found += audit.unmarked_by_focus(window, kinds_seen[look])
        stops |= stops_in(window)
        for fault in found:
            faults.setdefault(fault, sight)
    assert not faults, "\n".join(f"{sight}: {fault}" for fault, sight in faults.items())
    assert route not in STOPS or set(STOPS[route].split(", ")) <= stops


def test_every_screen_and_dialog_has_a_stop():
    assert STOPS.keys() <= ROUTES.keys()
    assert set(", ".join(STOPS.values()).split(", ")) == screen_classes() | dialog_titles()


def test_the_audit_tells_the_seat_from_the_unit():
    both = ["101.5 BB BB", "BB calls 1.5 BB", "BB | +3 BB", "BB: Hands 40, bb/100 +50"]
    one = ["101.5 BB Big", "BB against CO", "Raise to 2.5 BB, values in BB", "2.05M BB"]
    assert [line for line in both + one if audit.means_both(line)] == both
