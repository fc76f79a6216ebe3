import io
import json
import tomllib
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from feltwise.cli.main import main

FILE = Path(__file__).parents[1] / "worked.phhs"
CASES = tomllib.loads(FILE.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def verdicts():
    with redirect_stdout(io.StringIO()) as output:
        main(["replay", "--json", str(FILE)])
    return dict(zip(CASES, map(json.loads, output.getvalue().splitlines()), strict=True))


def test_no_case_is_missing():
    assert len(CASES) == 73


@pytest.mark.parametrize("key", CASES)
def test_worked_case(verdicts, key):
    case, verdict = CASES[key], verdicts[key]
    expected = case["_expect"]
    if "error" in expected:
        assert f"#{key}: Action {len(case['actions'])}, " in verdict["error"], case["_why"]
    else:
        answer = {name: verdict[name] for name in verdict.keys() - {"hand", "players"}}
        no_raise = {"raise_to": None} if expected.get("raise_to") == [] else {}
        assert answer == expected | no_raise, case["_why"]
