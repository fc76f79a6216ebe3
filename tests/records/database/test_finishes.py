"""GGPoker's tournament summaries, and the stored hands that take their results."""

import zipfile

import pytest

from feltwise.records.database.export import export_hands
from feltwise.records.database.importing import Imported, import_hands
from feltwise.records.statistics.tournaments import careers
from tests.support.ggpoker import HANDS, tournament_summary

FIRST = HANDS["tournament"]
LATER = FIRST.replace("TM71", "TM72").replace("08:15", "08:45")


@pytest.fixture
def take(tmp_path):
    def take(*texts, **options):
        with zipfile.ZipFile(path := tmp_path / "download.zip", "w") as archive:
            for number, text in enumerate(texts):
                archive.writestr(f"{number}.txt", text)
        return import_hands(tmp_path / "data", [path], **options)

    return take


def entries(folder):
    found = careers(folder).items()
    return [(kind.source.money, *entry) for kind, career in found for entry in career.entries]


@pytest.mark.parametrize(
    ("end", "cost", "entry"),
    [
        ("received a total of $45.10", "$4.50+$0.50+$5", ("USD", 1000, 4510, 12)),
        ("received a total of $0", "$0.5", ("USD", 50, 0, 12)),
        ("made 2 re-entries and received a total of $1,204", "$9 + $1", ("USD", 3000, 120400, 12)),
        ("received a total of $50 Entry", "$4.6+$0.4", ("USD", 500, 5000, 12)),
        ("received a total of T$11", "$1", ("USD", 100, 1100, 12)),
        ("received a total of ¥300", "¥50+¥5", ("CNY", 5500, 30000, 12)),
        ("received a total of $3", "Free", ("USD", 0, 300, 12)),
        ("received a total of $0", "Free", ("USD", 0, 0, 12)),
        ("received a total of $300", "¥55", ("USD", None, 30000, 12)),
        ("received a total of Main Event Ticket", "$5", ("USD", None, 0, 12)),
        ("made 1 re-entries and received a total of 0 chips", "$5", ("USD", 1000, 0, 12)),
        ("have re-entered 1 times, and have advanced to Day2", "$5", ("USD", 1000, 0, None)),
    ],
)
def test_wordings(take, tmp_path, end, cost, entry):
    assert take(tournament_summary(end, cost), FIRST).skipped == 0
    assert entries(tmp_path / "data") == [entry]


def test_a_tournament_counts_once_however_its_files_come(take, tmp_path):
    data, summary, skipped = tmp_path / "data", tournament_summary(), []
    assert take(summary, skipped=skipped.append) == Imported(skipped=1)
    assert "hands are not stored" in skipped[0].cause
    take(FIRST)
    assert entries(data) == []  # its hands alone would count every prize as nothing
    assert take("\ufeff" + summary.replace("\n", "\r\n")) == Imported(updated=1)
    assert take(LATER + FIRST, summary.encode("utf-16")) == Imported(added=1, repeated=1)
    assert entries(data) == [("USD", 1000, 4510, 12)]
    for format in ("phh", "pokerstars", "ohh"):
        export_hands(data, tmp_path / format, format)
        import_hands(fresh := tmp_path / f"from {format}", [tmp_path / format])
        assert entries(fresh) == entries(data)


def test_files_that_were_joined(take, tmp_path):
    other = LATER.replace("#42", "#43")
    assert take(tournament_summary() + FIRST + tournament_summary(id=43) + other).added == 2
    assert entries(tmp_path / "data") == [("USD", 1000, 4510, 12)] * 2


def test_a_summary_that_is_cut_short_gives_no_result(take, tmp_path):
    assert take(FIRST, tournament_summary().rpartition("5.10")[0]).skipped == 1
    assert entries(tmp_path / "data") == []
