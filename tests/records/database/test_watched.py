"""A folder that a poker client is writing to."""

import os
import zipfile

import pytest

from feltwise.records.database.importing import Imported, import_hands
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.database.watched import Watch
from feltwise.records.formats import growing
from feltwise.records.formats.growing import ABANDONED_SECONDS, QUIET_SECONDS
from feltwise.records.record import Flaw
from tests.support.ggpoker import HANDS, tournament_summary
from tests.support.libraries import phh_hand, write_hands
from tests.support.site_hands import REPORTED, five_card_omaha, site_hand, site_hands
from tests.support.sittings import query


class Client:
    def __init__(self, tmp_path):
        self.data, self.folder = tmp_path / "data", tmp_path / "client"
        self.file = self.folder / "Hero" / "table.txt"
        self.file.parent.mkdir(parents=True)
        self.now, self.skips = 1_700_000_000, []
        self.launch()

    def launch(self):
        self.watch = Watch(self.data, self.folder, lambda: self.now)

    def write(self, data, mode="ab", file=None):
        with (file or self.file).open(mode) as opened:
            opened.write(data if isinstance(data, bytes) else data.encode())
        self.now += 1
        os.utime(file or self.file, (self.now, self.now))

    def look(self, after=0):
        self.now += after
        return self.watch.look(skipped=self.skips.append).imported

    def is_as_if_imported(self):
        import_hands(fresh := self.data.with_name("fresh"), [self.folder])
        told = "SELECT number, actions, net, details FROM hands ORDER BY number"
        return query(self.data, told) == query(fresh, told)


@pytest.fixture
def client(tmp_path):
    return Client(tmp_path)


def test_only_what_is_new_is_read_now_and_after_a_launch(client):
    client.write(site_hands(1, 2))
    assert (client.look(), client.look()) == (Imported(added=2), Imported())
    Library(client.data).delete([1])
    client.write(site_hand(3))
    client.launch()
    assert client.look() == Imported(added=1)
    assert len(Library(client.data).find(Search())) == 2  # so a deleted hand stays deleted


def test_a_client_that_puts_its_blank_lines_before_each_hand_loses_none(client):
    for number in range(1, 5):
        client.write("\n\n\n" + site_hand(number).strip())
        client.look()
        client.look(QUIET_SECONDS + 1)
    assert len(Library(client.data).find(Search())) == 4 and client.is_as_if_imported()


@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")]
)
@pytest.mark.parametrize("pause", [0, 60])
def test_a_file_that_stops_anywhere_gives_the_same_hands(client, newline, encoding, pause, count):
    text = site_hands(1, 2).replace("Hero", "Hér0") + (REPORTED / "pko-winner.txt").read_text()
    data, step = text.replace("\n", newline).encode(encoding), count(331, 7)
    for start in range(0, len(data), step):
        client.write(data[start : start + step])
        client.look(pause)
    client.look(QUIET_SECONDS + 1)
    assert client.skips == [] and client.is_as_if_imported()


def test_a_hand_in_progress_never_comes_in_and_is_reported_once_abandoned(client):
    client.write(site_hand(1) + site_hand(2).partition("Hero: bets $3")[0])
    assert client.look() == Imported(added=1)
    assert client.look(600) == Imported()
    assert client.look(ABANDONED_SECONDS) == Imported(skipped=1)
    assert [bad.flaw for bad in client.skips] == [Flaw.CUT_SHORT]
    assert client.look(ABANDONED_SECONDS) == Imported()


def test_nor_does_one_in_phh(client, tmp_path):
    begun = write_hands(tmp_path / "a.phhs", [phh_hand(1), phh_hand(2, "p2 cc")])
    client.write(begun.read_bytes(), file=client.folder / "a.phhs")
    assert client.look(60) == Imported(added=1)


def test_a_file_that_is_written_anew_is_read_from_its_start(client):
    client.write(site_hands(1, 2))
    client.look()
    client.write(site_hands(3, 4, 1), "wb")
    assert client.look() == Imported(added=2, repeated=1)


def test_a_skipped_hand_has_its_line_in_the_whole_file(client):
    client.write(site_hand(1))
    client.look()
    client.write(five_card_omaha(2) + site_hand(3))
    assert client.look() == Imported(added=1, skipped=1)
    assert client.skips[0].line == site_hand(1).count("\n") + 1


def test_a_zip_file_comes_in_once_downloaded_and_other_files_are_left_alone(client, tmp_path):
    with zipfile.ZipFile(whole := tmp_path / "whole.zip", "w") as archive:
        archive.writestr("a.txt", site_hands(1, 2))
    client.write("eggs\nmilk\n")
    client.write(whole.read_bytes()[:500], file=client.folder / "new.zip")
    assert client.look(60) == Imported()
    client.write(whole.read_bytes()[500:], file=client.folder / "new.zip")
    assert client.look(2 * ABANDONED_SECONDS) == Imported(added=2)


def test_a_large_folder_comes_in_by_turns_and_one_past_the_limit_is_refused(client, monkeypatch):
    monkeypatch.setattr(growing, "_MOST_AT_ONCE", 1)
    for number in (1, 2):
        client.write(site_hand(number), file=client.folder / f"{number}.txt")
    looks = [client.watch.look() for _ in range(2)]
    assert [(look.imported.added, look.more) for look in looks] == [(1, True), (1, False)]
    monkeypatch.setattr(growing, "MAX_WATCHED_FILES", 1)
    with pytest.raises(OSError, match="limit of 1 files"):
        client.look()


def test_a_tournaments_summary_waits_for_its_hands(tmp_path):
    client = Client(tmp_path)
    client.write(tournament_summary(), file=client.folder / "summary.txt")
    client.look()
    client.write(HANDS["tournament"] + "\n\n")
    assert client.look(after=ABANDONED_SECONDS).updated == 1
    assert query(client.data, "SELECT buy_in, won FROM prizes") == [(1000, 4510)]
