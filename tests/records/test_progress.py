import pytest

from feltwise.profile import Profile
from feltwise.records.progress import ProgressFile, unsaved_progress
from tests.support.profiles import data_folder


def stored(content):
    data_folder().mkdir(parents=True)
    path = data_folder() / "lessons.json"
    path.write_bytes(content)
    return path


def test_looking_makes_no_file():
    assert ProgressFile(Profile.usual(), "lessons").entries == {}
    assert not data_folder().exists()


def test_two_windows_add_to_each_other():
    one, other = (
        ProgressFile(Profile.usual(), "lessons"),
        ProgressFile(Profile.usual(), "lessons"),
    )
    one.save({"blinds": "done"})
    other.save({"wheel": [1, 2]})
    assert ProgressFile(Profile.usual(), "lessons").entries == {
        "blinds": "done",
        "wheel": [1, 2],
    }
    assert ProgressFile(Profile.usual(), "drills").entries == {}


def test_the_first_version_stays_readable():
    stored(b'\xef\xbb\xbf{"version": 1,\r\n "entries": {"blinds": "done"}}')
    assert ProgressFile(Profile.usual(), "lessons").entries == {"blinds": "done"}


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\x00", b"[]", b'{"version": 1, "entries": 3}'])
def test_a_damaged_file_is_kept(content):
    stored(content)
    progress = ProgressFile(Profile.usual(), "lessons")
    assert "damaged" in progress.trouble
    progress.save({"blinds": "done"})
    (kept,) = data_folder().glob("*damaged*")
    assert kept.read_bytes() == content
    assert kept.name in progress.trouble
    assert ProgressFile(Profile.usual(), "lessons").entries == {"blinds": "done"}


@pytest.mark.parametrize("fault", [b"\0", b"\xff", None], ids=["zero", "stray", "cut short"])
def test_damage_costs_only_the_entry_that_it_touches(fault, tmp_path):
    entries = {"blinds": "done", "outs": {"asked": 3, "recent": [1, 0]}, "first offer": "no"}
    ProgressFile(profile := Profile(tmp_path), "drills").save(entries)
    path = profile.progress("drills")
    sound = path.read_bytes()
    starts = [sound.index(f'\n  "{name}"'.encode()) for name in entries]
    ends = [starts[1] - 1, starts[2] - 1, sound.rindex(b'"') + 1]
    for place in range(len(sound)):
        path.write_bytes(sound[:place] + (fault + sound[place + 1 :] if fault else b""))
        found = ProgressFile(profile, "drills").entries
        for name, start, end in zip(entries, starts, ends, strict=True):
            if end <= place or (fault and place < start):
                assert found[name] == entries[name], place


def test_what_a_damaged_file_still_held_is_in_the_new_one():
    stored(b'{\n "version": 1,\n "entries": {\n  "blinds": "done",\n  "kickers": "do')
    ProgressFile(Profile.usual(), "lessons").save({"wheel": "done"})
    mended = ProgressFile(Profile.usual(), "lessons")
    assert (mended.entries, mended.trouble) == ({"blinds": "done", "wheel": "done"}, "")


def test_a_later_release_s_file_is_left_alone():
    path = stored(b'{"version": 2}')
    progress = ProgressFile(Profile.usual(), "lessons")
    progress.save({"blinds": "done"})
    assert "later Feltwise" in progress.trouble
    assert progress.entries == {"blinds": "done"}
    assert path.read_bytes() == b'{"version": 2}'


def test_what_could_not_be_saved_is_saved_next_time():
    data_folder().parent.mkdir(parents=True)
    data_folder().write_text("in the way")
    progress = ProgressFile(Profile.usual(), "lessons")
    progress.save({"blinds": "done"})
    assert "cannot be" in progress.trouble
    data_folder().unlink()
    progress.save({"wheel": "done"})
    assert not progress.trouble
    assert ProgressFile(Profile.usual(), "lessons").entries == {
        "blinds": "done",
        "wheel": "done",
    }


def test_an_older_file_put_in_its_place_gets_back_what_was_learnt_since(tmp_path):
    ProgressFile(Profile(tmp_path), "drills").save({"outs": 1, "odds": 1})
    ProgressFile(profile := Profile(tmp_path), "drills").save({"outs": 2, "odds": 2, "nuts": 1})
    synced = '{"version": 1, "entries": {"outs": 1, "odds": 7, "pots": 1}}'
    profile.progress("drills").write_text(synced)
    assert unsaved_progress(profile) == []
    entries = ProgressFile(Profile(tmp_path), "drills").entries
    assert entries == {"outs": 2, "odds": 7, "nuts": 1, "pots": 1}
