"""The real commands at and past each limit of docs/reference/hand-files.md, under a cap on memory
and CPU time."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.support.files import phh
from tests.support.histories import SIDE_POT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps and devices are Linux's")

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
"""
FELTWISE = [sys.executable, "-c", f"{CAPPED}from feltwise.cli.main import main; sys.exit(main())"]
TEACHER = f"""{CAPPED}
from random import Random
from feltwise.records.formats.hand_files import HandFiles
from feltwise.teach.stepping.situation_file import open_record
for record in HandFiles(["a.phhs"]):
    try:
        print(len(list(open_record(record, Random(1)).stops.ends)))
    except ValueError as refusal:
        print(refusal)
"""
MB = 2**20
DEAL = "d dh p1 AsAd; d dh p2 KsKd"
DEEP = [10**12] * 2


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # or it reserves memory for every core
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def run(*arguments, program=FELTWISE, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    ran = subprocess.run([*program, *arguments], text=True, timeout=300, **streams)
    assert ran.returncode in (0, 1) and "Traceback" not in (ran.stderr or ""), ran.stderr
    return ran


def write(files):
    for name, content in files.items():
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(files)


def raising(times, first=200):
    return [f"p{2 - turn % 2} cbr {first + 200 * turn}" for turn in range(times)]


def seated(seats):
    deals = [f"d dh p{seat} ????" for seat in range(1, seats + 1)]
    folds = [f"p{seat} f" for seat in (*range(3, seats + 1), 1)]
    nothing = [0] * seats
    columns = {"antes": nothing, "blinds_or_straddles": [50, 100, *nothing[2:]]}
    return phh(";".join(deals + folds), starting_stacks=[1000] * seats, **columns)


def with_lines(line, times):
    return SIDE_POT.replace("*** SUMMARY", f"{line}\n" * times + "*** SUMMARY")


def within_the_limits():
    return {
        "size": phh(_padding="[" + "1," * (MB - 200) + "]"),
        "seats": seated(10),
        "actions": phh(";".join([DEAL, *raising(1_997), "p1 f"]), starting_stacks=DEEP),
        "action": phh(f"{DEAL}; p2{' ' * 197}f # {'x' * 10_000}"),
        "name": phh(players=json.dumps(["a" * 1_000, "b"])),
        "amount": phh(starting_stacks=DEEP),
        "decimals": phh(starting_stacks=[1e10, 1e10]),
        "nesting": phh(_deep="[" * 50 + "]" * 50, hand=9),
        "zone": phh(year=2020, time="09:00:00", time_zone=f'"{"a/" * 400}a"'),
        "lines": with_lines("Table '#" + "' (" * 330, 5_000 - SIDE_POT.count("\n")),
    }


def past_the_limits():
    """By the cause that must be named."""
    return {
        "Line 7 is over the limit of 2 MB": phh() + "#" * 3 * MB,
        "The hand at line 1 is over the limit of 2 MB": phh() + f"#{' ' * 1_023}\n" * 2_048,
        "2 to 10 players, not 11": seated(11),
        "2 to 10 players, not 100000": phh(
            **dict.fromkeys(("starting_stacks", "antes", "blinds_or_straddles"), [1] * 100_000)
        ),
        "at most 10 seats": SIDE_POT.replace("Seat 3", "Seat 11"),
        "limit of 2,000 actions": phh(";".join([DEAL, *raising(1_999)]), starting_stacks=DEEP),
        "over the limit of 2,000 actions": with_lines("Ann: shows [Ks 2s]", 2_000),
        "limit of 200 characters": phh(f"d db {'As' * 900_000}"),
        "at most 1,000 characters": phh(players=json.dumps(["a" * 1_001, "b"])),
        "limit of 5,000 lines": with_lines("Ann joins the table", 5_000),
        "limit of 1,000,000,000,000": phh(starting_stacks=[10**12 + 1, 1]),
        "no larger than 10,000,000,000": phh(starting_stacks=[1e10 + 0.01, 1]),
        "no larger than": phh(min_bet="1e308"),
        "not valid TOML": phh(min_bet="1e999999999"),
        "is not valid TOML": phh(min_bet="9" * 1_000_000),
        "too long to be an amount": SIDE_POT.replace("$40 in", f"${'9' * 900} in"),
        "nested too deeply": phh(_deep="[" * 500_000),
        "is nested too deeply": phh(_deep="{a=" * 500_000),
        "It is nested too deeply": phh() + "a." * 100_000 + "a = 1",
        "holds no hand": b"",
        "save it as UTF-8": b"\0" + Random(1).randbytes(MB),
    }


def test_hands_at_the_limits_are_told_stored_and_exported():
    names = write(within_the_limits())
    assert run("replay", *names).stdout.count("  Stacks: ") == len(names)
    assert run("history", "import", *names).stdout.startswith(f"Added {len(names) - 1} hands; 1 al")
    run("history", "export", "all.phhs")
    assert f"{len(names) - 1} already stored, 0 sk" in run("history", "import", "all.phhs").stdout


def test_a_hand_past_a_limit_is_refused_by_name():
    cases = past_the_limits()
    ran = run("replay", "--json", *write({str(n): case for n, case in enumerate(cases.values())}))
    errors = [json.loads(line)["error"] for line in ran.stdout.splitlines()]
    assert [(cause, e) for cause, e in zip(cases, errors, strict=True) if cause not in e] == []
    assert ran.returncode == 1 and max(map(len, errors)) < 300


def test_time_grows_only_in_step_with_a_file_of_bad_hands():
    inline = "".join(f'a{n} = {{variant = "NT", actions = ["x{n}"]}}\n' for n in range(15_000))
    headers = "".join(f"PokerStars Hand #1: {n}(1/{'1' * 960}\n" for n in range(4_000))
    assert run("replay", "--json", *write({"a": inline, "b": headers})).stdout.count("\n") == 19_000


def test_a_teachers_lines_at_and_past_the_limits():
    def lines(texts):
        return phh(DEAL, starting_stacks=DEEP, _lines=json.dumps(texts))

    wide = [f"p2 cbr {200 + n}" for n in range(20_001)]
    hands = [wide[1:], wide, [", ".join(raising(2_000))], [", ".join(raising(2_001))]]
    write({"a.phhs": "".join(f"[{n}]\n{lines(texts)}" for n, texts in enumerate(hands))})
    refusal = "'_lines' may hold 20,000 moves, and 2,000 in a line."
    told = run(program=[sys.executable, "-c", TEACHER]).stdout.splitlines()
    assert told == ["20000", refusal, "1", refusal]


def test_a_folder_with_loops_pipes_and_devices_gives_only_its_hands():
    deepest = Path("hands", *["a"] * 100)
    (deepest / "b").mkdir(parents=True)
    write({deepest / "found.phh": phh(), deepest / "b" / "too deep.phh": phh()})
    os.mkfifo("hands/pipe.phh")
    for name, target in {"up": ".", "loop.phh": "loop.phh", "zeros.txt": "/dev/zero"}.items():
        Path("hands", name).symlink_to(target)
    ran = run("history", "import", "hands", "hands/loop.phh", "/dev/zero", "/dev/null")
    assert ran.stdout == "Added 1 hand; 0 already stored, 4 skipped.\n"
    causes = ("limit of 100 deep", "symbolic links", "limit of 2 MB", "holds no hand")
    for cause, line in zip(causes, ran.stderr.splitlines(), strict=True):
        assert cause in line


def test_hands_may_come_through_a_pipe():
    assert (
        '"stacks": [58.0, 60.0, 29.0]'
        in run("replay", "--json", "/dev/stdin", input=SIDE_POT).stdout
    )


@pytest.fixture
def closed_pipe():
    """As `| head` leaves it."""
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("argument", ["short", "long", "--help"])
def test_a_reader_who_has_had_enough_is_no_error(closed_pipe, argument):
    write({"short": SIDE_POT, "long": SIDE_POT * 200})
    ran = run("replay", argument, stdout=closed_pipe)
    assert (ran.returncode, ran.stderr) == (0, "")


def test_a_fault_is_told_though_there_is_nowhere_for_the_output():
    ran = run("replay", "missing", program=["sh", "-c", '"$@" >&-', "sh", *FELTWISE])
    assert ran.stderr.startswith("missing: The file cannot be opened")


def test_an_import_goes_on_though_nobody_reads_its_warnings(closed_pipe):
    ran = run("history", "import", *write({"bad": "", "good": phh()}), stderr=closed_pipe)
    assert ran.stdout == "Added 1 hand; 0 already stored, 1 skipped.\n"


def test_output_to_a_full_disk_is_reported():
    with Path("/dev/full").open("w") as full:
        ran = run("replay", *write({"a": phh()}), stdout=full)
    assert ran.returncode == 1
    assert ran.stderr == "feltwise: The output cannot be written: No space left on device.\n"


def test_an_export_that_cannot_be_written_leaves_nothing_behind():
    run("history", "import", *write({"a": phh()}))
    os.mkfifo("pipe")
    for target, cause in {"pipe": "ordinary file", "a/b": "a directory", "x" * 300: "long"}.items():
        ran = run("history", "export", target)
        assert (ran.returncode, cause in ran.stderr) == (1, True), ran.stderr
    assert sorted(path.name for path in Path().iterdir()) == ["a", "pipe"]


def weighted(terms):
    return ",".join(f"AA:0.{term + 1:04}" for term in range(terms))


TYPED = [
    (["equity", "--trials", "1k", weighted(1_500).ljust(100_000), *["random"] * 8], None),
    (["equity", weighted(1_501), "KK"], "at most 1,500 terms"),
    (["equity", "AA".ljust(100_001), "KK"], "at most 100,000 characters"),
    (["equity", *["random"] * 10], "2 to 9 players"),
    (["equity", "AA", "KK", "--dead", "2c" * 1_001], "at most 2,000 characters"),
    (["icm", "--payouts", "1," * 5_000, *[str(10**15)] * 12], None),
    (["icm", "--payouts", "1," * 5_001, "1", "2"], "at most 10,000 characters"),
    (["icm", "--payouts", "1", *["1"] * 1_001], "1 to 1,000 stacks"),
    (["icm", "--payouts", "1", "1", str(10**15 + 1)], "limit of 1,000,000,000,000,000"),
]


@pytest.mark.parametrize(("arguments", "cause"), TYPED, ids=[str(cause) for _, cause in TYPED])
def test_typed_input_at_and_past_the_limits(arguments, cause):
    ran = run(*arguments)
    assert (ran.returncode, (cause or "") in ran.stderr) == (bool(cause), True), ran.stderr
