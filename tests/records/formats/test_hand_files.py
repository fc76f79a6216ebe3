import re
import tracemalloc

import pytest

from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import BadRecord, Record
from tests.support.files import phh
from tests.support.histories import SIDE_POT, history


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
    for quoting in ("# {}", '_source = "{}"', '["{}"]'):
        first = quoting.format(SIDE_POT.splitlines()[0])
        assert hands_in(f"{first}\n{phh()}", name)[0].stacks == (1050, 950)
    assert hands_in(f'_source = """\n{SIDE_POT}"""\n{phh()}', name)[0].stacks == (1050, 950)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \r\n"])
def test_text_as_any_client_saved_it(hands_in, encoding, ending):
    text = SIDE_POT.replace("$", "€\xa0").replace("USD", "EUR").replace("Ann", "Zoë")
    [record] = hands_in(text.replace("\n", ending).encode(encoding))
    assert (record.players[0], record.stacks) == ("Zoë", (5800, 6000, 2900))
    [record] = hands_in(phh(players='["Zoë", "€"]').replace("\n", ending).encode(encoding))
    assert record.players == ("Zoë", "€")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no hand"),
        ("Dear Ann,\n" * 100_000, "holds no hand"),
        (SIDE_POT.encode("utf-16-le"), "save it as UTF-8"),
        (SIDE_POT.encode("utf-16")[:-1], "marked as UTF-16, but is damaged"),
        ("{\\rtf1\\ansi\n" + SIDE_POT.replace("\n", "\\\n"), "save it as plain text"),
        ("PokerStars Tournament #42, No Limit Hold'em\n", "a tournament's summary"),
    ],
    ids=["empty", "a letter", "unmarked UTF-16", "half a letter", "rich text", "a summary"],
)
def test_a_file_of_another_kind(hands_in, content, cause):
    [bad] = hands_in(content)
    assert (cause in bad.cause, bad.file.endswith("a.txt"), bad.line) == (True, True, None)


def quoted(text, mark):
    return "".join(f"{mark}{line}\n" for line in text.splitlines())


PASTES = {
    "a reply": lambda text: "Ann wrote:\n" + quoted(text + "\n", "> "),
    "a reply to a reply": lambda text: quoted(quoted(text, "> "), ">"),
    "a forum's tags": lambda text: f'[quote="Ann"][CODE]{text.strip()}[/CODE][/quote]\n',
    "a fence": lambda text: f"```\n{text.strip()}```\n",
    "a sentence before": lambda text: f"Here's the hand: {text}",
    "a terminal's colours": lambda text: re.sub(r"[\w$]+", "\x1b[01;31m\x1b[K\\g<0>\x1b[m", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "unseen spaces": lambda text: text.replace(": ", ":\u200b "),
    "curly quotes": lambda text: text.replace(" '", " \u2018").replace("'", "\u2019"),
    "loose accents": lambda text: text.replace("ë", "e\u0308"),
}


@pytest.mark.parametrize("paste", PASTES)
def test_pasted_hands_read_as_clean_ones(hands_in, paste):
    texts = [text.replace("Ann", ">Zoë") for text in (SIDE_POT, history())]
    clean = hands_in("".join(texts))
    assert [record.players[0] for record in clean] == [">Zoë"] * 2
    assert hands_in("".join(map(PASTES[paste], texts))) == clean


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (f"```toml\n{phh()}```", "line 1 column 8. Take out the ```"),
        (quoted(phh(), "> "), "Take out the >"),
        (f"[1]\n{phh(variant='“NT”')}", "line 2 column 11. Write straight quotes"),
        (phh(antes="[0,\xa00]"), "no-break"),
        (phh(min_bet="1,000"), "without commas"),
        (phh(starting_stacks="[1,500, 1,500]"), "every comma parts two amounts"),
    ],
)
def test_what_pasting_did_to_phh_is_named(hands_in, text, advice):
    [bad] = hands_in(text)
    assert advice in bad.cause


def test_phh_actions_as_people_type_them(hands_in):
    [record] = hands_in(phh("d dh p1 A♠ 10♥; d dh p2 Ks-Kd; p2 cbr $\uff13\uff10\uff10; p1 f"))
    assert record.stacks == (900, 1100)


def test_a_blind_in_the_middle_of_the_play_is_refused(hands_in):
    [bad] = hands_in(SIDE_POT.replace("Bob: mucks hand", "Bob: posts big blind $1"))
    assert (bad.cause, bad.line) == ("Blinds and antes are posted before anybody acts.", 18)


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
