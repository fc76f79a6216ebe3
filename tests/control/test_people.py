import shutil
import sys
from contextlib import closing

import pytest

from feltwise.control.context import MANY_HANDS, Context
from feltwise.control.people import People
from feltwise.control.settings import FACES, LONGEST_NAME, Settings
from feltwise.profile import Profile
from feltwise.records.backup import back_up, put_back, unpacked
from feltwise.records.profiles import Fate, Profiles
from feltwise.rules.errors import Refused
from feltwise.teach.lessons.course import Course, CourseStage
from tests.support.disks import full_disk
from tests.support.sittings import begin, folding, hands_of, store_hands

ODD_NAMES = [
    "../..",
    "CON",
    "<b>Bo</b>",
    "Zoë 👩‍👩‍👧",
    "a/b\\c:d",
    "@Variant(x)",
    '"a, b";=#',
    "42",
    "李",
]


@pytest.fixture
def profiles(qapp):
    return Profiles.usual()


@pytest.fixture
def people(profiles):
    return People(profiles)


def names(people):
    return [person.name for person in people.everyone()]


def test_there_is_one_profile_before_anything_is_stored_and_looking_creates_nothing(
    profiles, people
):
    assert (names(people), people.backups()) == (["You"], [])
    assert profiles.last_opened() == profiles.first
    profiles.note_opened(profiles.first)
    assert not profiles.folder.parent.exists()


def test_a_name_is_only_ever_text(profiles, people, tmp_path):
    for name in ODD_NAMES:
        made = people.add(name, FACES[3])
        assert made.folder.parent == profiles.folder and made.folder.name.replace("-", "").isalnum()
        copied = shutil.copy(made.settings, tmp_path / made.folder.name)  # which Qt must parse
        assert Settings(copied).now.name == name
    assert sorted(names(people)) == sorted(["You", *ODD_NAMES])


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" Ann \t Lee\n", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eA\0b", "Ab"),
        ("😀" * 20, "😀" * 20),
    ],
)
def test_a_name_is_tidied(people, typed, stored):
    assert people.checked(typed) == stored


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "Type a name") for typed in ("", " \t", "\u200b\u200d")),
        ("x" * (LONGEST_NAME + 1), "at most 20"),
        *((typed, "already") for typed in ("ZOË", "zoe\u0308 ", "Z\u200boë", "you")),
    ],
)
def test_a_bad_name_is_refused(people, typed, cause):
    people.add("Zoë", FACES[1])
    with pytest.raises(Refused, match=cause):
        people.add(typed, FACES[2])
    assert names(people) == ["You", "Zoë"]


def test_a_profile_may_change_the_case_of_its_own_name(people):
    people.change(people.add("ann", FACES[1]), "Ann", FACES[5])
    assert people.named("ANN")[1:] == ("Ann", FACES[5])


def test_only_a_beginner_starts_with_two_colours(profiles, people):
    def colours(profile):
        (context := Context.open(profile, profiles)).close()
        return 4 if context.settings.now.four_colours else 2

    assert colours(profiles.first) == colours(people.add("Ann", FACES[1])) == 2
    profiles.first.settings.unlink()  # as for one who has played, and never changed a setting
    assert colours(profiles.first) == colours(people.reset(people.named("You"))) == 4


@pytest.mark.parametrize(
    ("hands", "depth"), [(3, CourseStage.BEGINNER), (MANY_HANDS, CourseStage.RANGES)]
)
def test_someone_from_before_the_depths_keeps_the_coach_that_they_know(profiles, hands, depth):
    def opened():
        (context := Context.open(profiles.first, profiles)).close()
        return context

    played = list(hands_of(begin(seats=2), MANY_HANDS + 1, folding))
    store_hands(profiles.first.folder, played[:hands])
    Settings(profiles.first.settings).change(felt="blue")
    context = opened()
    assert (context.learner().depth, context.settings.now.felt) == (depth, "blue")
    context.settings.settle("coach_depth")  # as the first table does
    store_hands(profiles.first.folder, played[hands:])
    assert opened().learner().depth is depth


@pytest.mark.parametrize("content", [None, b"", b"\xff\0junk", b"../..", b"gone"])
def test_the_folders_are_the_list(profiles, people, content):
    profiles.note_opened(ann := people.add("Ann", FACES[1]))
    assert profiles.last_opened() == ann
    note = profiles.folder / "last-opened"
    note.unlink() if content is None else note.write_bytes(content)
    assert (names(people), profiles.last_opened()) == (["Ann", "You"], profiles.first)


def test_folders_that_were_copied_or_lost_their_settings_are_told_apart(profiles, people):
    ann = people.add("Ann", FACES[1])
    people.add("Ann 2", FACES[1])
    shutil.copytree(ann.folder, profiles.folder / "copy")
    people.add("Bob", FACES[2]).settings.write_bytes(b"\xff\0junk")
    assert names(people) == ["Ann", "Ann 2", "Ann 3", "You", "You 2"]
    assert (people.named("Ann").profile, people.named("You").profile) == (ann, profiles.first)


def test_the_last_profile_cannot_go(profiles, people):
    ann = people.add("Ann", FACES[1])
    assert people.delete(profiles.first) == ann
    with pytest.raises(Refused, match="only profile"):
        people.delete(ann)
    shutil.rmtree(ann.folder)
    assert (names(people), people.backups()) == (["You"], [])
    profiles.note_opened(profiles.last_opened())
    people.add("Bob", FACES[1])
    assert names(people) == ["Bob", "You"]


def test_a_reset_keeps_the_settings_and_its_backup_comes_back_beside_it(profiles, people):
    profiles.note_opened(old := people.add("Ann", FACES[4]))
    Settings(old.settings).change(felt="red")
    Course(old).finish("first-hand")
    new = people.reset(people.named("Ann"))
    assert people.named("Ann") == (new, "Ann", FACES[4]) and profiles.last_opened() == new
    assert (Settings(new.settings).now.felt, Course(new).done) == ("red", set())
    [(kept, retirement)] = people.backups()
    assert retirement.fate is Fate.RESET and people.bring_back(kept) == "Ann 2"
    assert Course(people.named("Ann 2").profile).done == {"first-hand"} and not people.backups()


@pytest.mark.parametrize("name", ["You", "Ann"])
def test_erasing_leaves_nothing_of_one_and_all_of_the_others(profiles, people, name, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "mine.txt").touch()
    for profile in (profiles.first, people.add("Ann", FACES[1]), people.add("Bob", FACES[2])):
        Context.open(profile, profiles).close()
        Course(profile).finish("blinds")
        (profile.folder / "held").symlink_to(outside)
    gone = people.named(name).profile
    with pytest.raises(Refused, match="no longer a backup"):
        people.erase(gone)
    people.delete(gone)
    with closing(Context.open(gone, profiles)), pytest.raises(Refused, match="another copy"):
        people.erase(gone)
    people.erase(gone)
    assert not (people.backups() or [*gone.folder.glob("*")] or gone.settings.exists())
    kept = {each.name: Course(each.profile).done for each in people.everyone()}
    assert kept == {each: {"blinds"} for each in {"You", "Ann", "Bob"} - {name}}
    assert (outside / "mine.txt").exists()


@pytest.mark.parametrize("name", ["You", "Ann"])
def test_erasing_spares_what_a_person_has_put_in_the_folder(profiles, people, name, tmp_path):
    people.add("Ann", FACES[1])
    gone = people.named(name).profile
    Context.open(gone, profiles).close()
    Course(gone).finish("blinds")
    (gone.folder / "Holiday").mkdir()
    theirs = ["Holiday/beach.jpg", "feltwise.zip", "hands.phhs"]
    for each in theirs:
        (gone.folder / each).write_text("mine")
    back_up(gone, tmp_path / "copy.zip")
    with unpacked(gone, tmp_path / "copy.zip") as backup:
        aside = put_back(gone, backup)
    before = {path for at in (gone.folder, aside) for each in theirs for path in at.glob(each)}
    people.delete(gone)
    people.erase(gone)
    assert {path for path in gone.folder.rglob("*") if path.is_file()} == before
    assert {path.name for path in before} == {"beach.jpg", "feltwise.zip", "hands.phhs"}
    assert not people.backups() and name not in [each.name for each in people.everyone()]


def test_a_kill_at_any_step_would_lose_nothing(profiles, people, tmp_path):
    """The disk is copied before each thing that is done to it, and each copy is then opened."""
    profiles.note_opened(ann := people.add("Ann", FACES[1]))
    Course(ann).finish("first-hand")
    moments, watching = [], [True]

    def copy(event, _arguments):
        if watching and event.startswith(("os.", "open", "shutil.")):
            watching.clear()
            moments.append(tmp_path / str(len(moments)) / "feltwise")
            shutil.copytree(profiles.folder.parent, moments[-1].parent)
            watching.append(True)

    sys.addaudithook(copy)  # which cannot be taken away
    try:
        people.delete(people.reset(people.named("Ann")))
        people.bring_back(next(each for each, _why in people.backups() if each.profile == ann))
    finally:
        watching.clear()
    assert len(moments) > 10
    for moment in moments:
        then = People(found := Profiles(Profile(moment)))
        everyone = [*then.everyone(), *(person for person, _why in then.backups())]
        assert [each.name[:3] for each in everyone if Course(each.profile).done] == ["Ann"]
        assert found.last_opened() in found.in_use() and names(then).count("You 2") == 0


def test_a_full_disk_makes_no_profile(profiles, people):
    with full_disk(), pytest.raises(Refused, match="cannot be changed"):
        people.add("Ann", FACES[1])
    assert names(people) == ["You"] and not list(profiles.folder.iterdir())
