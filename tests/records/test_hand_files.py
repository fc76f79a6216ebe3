import tracemalloc
from random import Random

import pytest

from feltwise.records.hand_files import HandFiles
from feltwise.records.phh_writer import phh_text
from feltwise.records.pokerstars_writer import pokerstars_text
from feltwise.records.record import BadRecord, Record, Unwritable
from feltwise.teach.narration import Narrator
from tests.support.files import phh
from tests.support.histories import SIDE_POT, TOURNAMENT, history, read


@pytest.fixture
def hands_in(tmp_path):
    def hands_in(content, name="a.txt", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(HandFiles([tmp_path / name], **options))

    return hands_in


def kinds(records):
    return [type(record) for record in records]


@pytest.mark.parametrize("name", ["a.txt", "a.phh", "a.PHHS", "a"])
def test_the_content_tells_the_format(hands_in, name):
    assert hands_in(SIDE_POT, name)[0].site == "PokerStars"
    assert hands_in(f"# PokerStars Hand #1: as PHH\n{phh()}", name)[0].stacks == (1050, 950)
    assert hands_in(f'_source = """\n{SIDE_POT}"""\n{phh()}', name)[0].stacks == (1050, 950)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \r\n"])
def test_text_as_any_client_saved_it(hands_in, encoding, ending):
    text = SIDE_POT.replace("$", "€\xa0").replace("USD", "EUR").replace("Ann", "Zoë")
    [record] = hands_in(text.replace("\n", ending).encode(encoding))
    assert (record.players[0], record.stacks) == ("Zoë", (5800, 6000, 2900))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no hand"),
        ("Dear Ann,\n" * 100_000, "holds no hand"),
        (SIDE_POT.encode("utf-16"), "save it as UTF-8"),
        ("PokerStars Tournament #42, No Limit Hold'em\n", "a tournament's summary"),
    ],
    ids=["empty", "a letter", "UTF-16", "a summary"],
)
def test_a_file_of_another_kind(hands_in, content, cause):
    [bad] = hands_in(content)
    assert (cause in bad.cause, bad.file.endswith("a.txt"), bad.line) == (True, True, None)


def test_a_folder_is_read_in_order_and_other_things_are_passed_over(tmp_path):
    files = {"b.txt": SIDE_POT, "a.log": phh(), "c/d.phh": phh(), "notes.txt": "Hello"}
    files |= {"photo.png": "\0\0", ".hidden.txt": SIDE_POT, ".git/e.phh": phh()}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    records = list(HandFiles([tmp_path]))
    names = [record.source.removeprefix(str(tmp_path))[1:] for record in records]
    assert [name.replace("\\", "/") for name in names] == [
        "a.log",
        "b.txt#7",
        "notes.txt",
        "c/d.phh",
    ]
    assert kinds(records) == [Record, Record, BadRecord, Record]


def test_an_unfinished_hand_is_bad_only_if_asked(hands_in):
    text = f"[1]\n{phh()}[2]\n{phh('d dh p1 AsAd')}"
    assert kinds(hands_in(text)) == [Record, Record]
    _, bad = hands_in(text, finished=True)
    assert ("cut short" in bad.cause, bad.line) == (True, 8)


def test_broken_toml_costs_only_its_own_hand(hands_in):
    cut = phh().rpartition('"p2')[0]
    _, bad, last = hands_in(f"[1]\n{phh()}[2]\n{cut}\n[3]\n{phh()}")
    assert (bad.source[-2:], bad.line, last.stacks) == ("#2", 8, (1050, 950))
    assert "at line 14 " in bad.cause


def test_a_bad_action_is_found_on_its_line(hands_in):
    actions = '[\n"d dh p1 ????",\n"d dh p2 ????",\n"p2 cc",\n"p2 cc",\n]'
    assert hands_in(phh(actions=actions))[0].line == 10


@pytest.mark.parametrize(
    "extra",
    [
        '_note = """\n[2]\nvariant = "x" \\""" \'\'\'\n[3]\n"""\n',
        "_note = '''\n[2]\n''' # \"\"\"\n",
        "_note = \"'''\"\n",
        "_grid = [\n[1],\n[2]\n\n]\n",
        '[1._notes]\nby = "Ann"\n[[1._more]]\n[[1._more]]\n',
    ],
)
def test_only_a_new_table_starts_a_new_hand(hands_in, extra):
    records = hands_in(f'[1]\n{phh()}{extra}  ["a.b #2"] # next\n{phh()}')
    assert kinds(records) == [Record, Record]
    assert records[1].source.endswith("#a.b #2")


@pytest.mark.parametrize("hand", [SIDE_POT, f"[1]\n{phh()}"], ids=["PokerStars", "PHH"])
def test_a_long_file_is_never_held_whole_and_progress_rises(tmp_path, hand):
    (path := tmp_path / "long").write_text(f"{hand}{'#' * 20_000}\n" * 200)
    files = HandFiles([path])
    next(iter(files))  # so that the caches are warm
    tracemalloc.start()
    progress = [files.progress for record in files if isinstance(record, Record)]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (len(progress), progress, files.progress) == (200, sorted(progress), 1)
    assert progress[100] == pytest.approx(0.5, abs=0.02)
    assert peak < path.stat().st_size / 5


SCRAPS = [b"", b"0", b"-1", b"9" * 25, b"1e9", b".", b",", b"??", b"As", b"\xff", b"\0", b"\n"]
SCRAPS += [b'"', b"[", b"]", b"(", b": ", b"Ann", b"nan", b"inf", b"true", b"[]", b"{}", b"0.001"]


def mutated(content, random):
    lines = content.split(b"\n")
    for _ in range(random.randint(1, 3)):
        here, there = random.randrange(len(lines)), random.randrange(len(lines))
        words = lines[here].split(b" ")
        word = random.randrange(len(words))
        match random.randrange(6):
            case 0:
                lines[here] = b""
            case 1:
                lines.insert(here, lines[there])
            case 2:
                lines[here], lines[there] = lines[there], lines[here]
            case 3:
                words[word] = random.choice([*SCRAPS, *lines[there].split(b" ")])
                lines[here] = b" ".join(words)
            case _:
                at, scrap = random.randint(0, len(lines[here])), random.choice(SCRAPS)
                lines[here] = lines[here][:at] + scrap + lines[here][at + random.randrange(3) :]
    return b"\n".join(lines)


def test_a_mutated_file_gives_a_sound_hand_or_a_cause(hands_in, count):
    results = (
        "Cy wins the $5 bounty for eliminating Bob\nBob finished the tournament in 3rd place\n"
    )
    entry = TOURNAMENT.replace("50/100", "0.50/1")
    tournament = history(header=entry).replace("*** SUMMARY", f"{results}*** SUMMARY")
    seeds = [SIDE_POT, tournament, phh_text(read(SIDE_POT), 1), phh_text(read(tournament))]
    random, sound = Random(8), 0
    for _ in range(cases := count(800, 30_000)):
        records = hands_in(content := mutated(random.choice(seeds).encode(), random))
        assert records, content
        for record in records:
            if isinstance(record, BadRecord):
                assert record.cause.endswith("."), content
                continue
            sound += 1
            chips = sum(record.stacks) + record.rake + record.hand.pot
            assert chips == sum(record.hand.setup.stacks), content
            assert all(Narrator(record.players, record.units.text).story(record.hand))
            for write in (phh_text, pokerstars_text):
                try:
                    [back] = hands_in(write(record))
                except Unwritable:
                    assert write is pokerstars_text
                else:
                    assert getattr(back, "identity", back) == record.identity, content
    assert cases / 20 < sound < cases / 2
