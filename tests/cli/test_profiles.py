from zipfile import ZipFile

import pytest

from feltwise.cli.main import main
from feltwise.control.people import People
from feltwise.control.settings import FACES
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.profiles import Profiles
from tests.support.libraries import phh_hand, write_hands


@pytest.fixture
def people():
    people = People(Profiles.usual())
    for name in ("Zoë", "backup"):
        people.add(name, FACES[1])
    return people


@pytest.fixture
def hands(tmp_path):
    return str(write_hands(tmp_path / "two.phhs", [phh_hand(1), phh_hand(2)]))


def counts(people):
    return {p.name: len(Library(p.profile.folder).find(Search())) for p in people.everyone()}


def on_disk():
    home = Profiles.usual().folder.parents[1]
    return {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}


@pytest.mark.parametrize("place", range(4))
def test_a_profile_may_be_named_anywhere_even_with_a_commands_name(people, hands, place):
    words = ["history", "import", hands]
    assert main([*words[:place], "--profile", "BACKUP", *words[place:]]) == 0
    assert counts(people) == {"backup": 2, "You": 0, "Zoë": 0}
    assert Profiles.usual().last_opened() == Profiles.usual().first


def test_a_name_may_begin_with_a_dash(people, hands):
    people.add("-Jo-", FACES[2])
    assert main(["--profile", "-jo-", "history", "import", hands]) == 0
    assert counts(people)["-Jo-"] == 2


def test_with_no_name_it_is_the_one_last_opened(people, hands):
    Profiles.usual().note_opened(people.named("Zoë").profile)
    assert main(["history", "import", hands]) == 0
    assert counts(people) == {"backup": 0, "You": 0, "Zoë": 2}


@pytest.mark.parametrize(
    "command", ["", "play", "history names", "backup out.zip", "restore in.zip", "a.phh"]
)
@pytest.mark.parametrize("name", ["Zoe", "", "../feltwise"])
def test_an_unknown_name_lists_the_names_and_creates_nothing(
    people, command, name, capsys, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    before = on_disk()
    assert main([*command.split(), f"--profile={name}"]) == 1
    said = f'There is no profile called "{name}". The profiles are: "backup", "You", "Zoë".'
    assert capsys.readouterr().err == f"feltwise: {said}\n"
    assert on_disk() == before and not list(tmp_path.iterdir())


def test_a_backup_and_a_restore_cover_one_profile(people, hands, tmp_path, capsys):
    zoes, first = str(tmp_path / "zoe.zip"), str(tmp_path / "first.zip")
    main(["history", "import", hands, "--profile", "Zoë"])
    assert main(["backup", zoes, "--profile", "Zoë"]) == main(["backup", first]) == 0
    assert "“Zoë” is backed up" in capsys.readouterr().out
    with ZipFile(first) as archive:
        assert archive.namelist() == ["feltwise-backup.json", "data/feltwise.db"]
    others = {path: content for path, content in on_disk().items() if "-profiles" in str(path)}
    assert main(["restore", zoes]) == 0
    assert on_disk().items() >= others.items()
    assert counts(people) == {"backup": 0, "You": 2, "Zoë": 2}
    assert main(["restore", first, "--profile", "Zoë"]) == 0
    assert counts(people) == {"backup": 0, "You": 2, "Zoë": 0}


def test_nothing_is_written_over_another_profiles_files(people, capsys):
    before = on_disk()
    for path in (people.named("Zoë").profile.settings, Profiles.usual().folder / "first.deleted"):
        assert main(["backup", "--force", str(path)]) == 1
        assert "own files" in capsys.readouterr().err
    assert on_disk() == before
