"""ZIP files, read as they were downloaded."""

import zipfile

import pytest

from feltwise.records.formats import archives
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import Record
from tests.support.site_hands import site_hand, site_hands


def zipped(path, files, packing=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", packing) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def read(path):
    return [each.hand_id if isinstance(each, Record) else each.cause for each in HandFiles([path])]


@pytest.mark.parametrize("name", ["hands.zip", "HANDS.ZIP", "download"])
def test_its_hands_are_read_in_order_and_nothing_is_unpacked(tmp_path, name):
    files = {
        "March/b.txt": site_hand(3).replace("\n", "\r\n").encode("utf-16"),
        "March/a.txt": "\ufeff" + site_hands(1, 2),
        "__MACOSX/March/._a.txt": b"\0\5",
        "logo.png": b"\x89PNG\0",
        "../0.txt": site_hand(0),
    }
    (folder := tmp_path / "in").mkdir()
    path = zipped(folder / name, files)
    assert read(path) == ["HD0", "HD1", "HD2", "HD3"]
    assert list(folder.iterdir()) == [path] and not (tmp_path / "0.txt").exists()


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        ({"MAX_ZIPPED_FILES": 1}, "limit of 1 files"),
        ({"MAX_UNZIPPED": 2_000}, "unpacks to more than the limit"),
        ({"MAX_UNZIPPED": 40_000, "MAX_PACKING": 1}, "1 times its size"),
    ],
)
def test_past_a_limit_no_hand_is_read(tmp_path, monkeypatch, limits, cause):
    path = zipped(tmp_path / "a.zip", {"a.txt": site_hands(1, 2), "b.txt": site_hand(3)})
    assert len(read(path)) == 3
    for name, value in limits.items():
        monkeypatch.setattr(archives, name, value)
    [told] = read(path)
    assert cause in told


def test_a_damaged_file_gives_no_hand_and_costs_the_others_none(tmp_path):
    files = {"a.txt": site_hand(1), "b.txt": site_hand(2), "c.zip": "PK"}
    path = zipped(tmp_path / "a.zip", files, zipfile.ZIP_STORED)
    path.write_bytes(path.read_bytes().replace(b"19:44:03", b"19:44:04", 1))
    damaged, sound, inner = read(path)
    assert "damaged within" in damaged and sound == "HD2" and "within another" in inner


def test_one_that_is_cut_short_or_empty_says_so(tmp_path):
    path = zipped(tmp_path / "a.zip", {"a.txt": site_hand(1)})
    path.write_bytes(path.read_bytes()[:-40])
    assert "cut short" in read(path)[0]
    assert read(zipped(path, {})) == ["The ZIP file holds no hand file."]
