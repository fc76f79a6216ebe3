"""Inputs of kinds that people have reported elsewhere, against their right values."""

import json
import shlex
from datetime import UTC, datetime
from pathlib import Path

import pytest

from feltwise.cli.main import main
from feltwise.cli.replay import verdict
from feltwise.profile import Profile
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.statistics.tournaments import careers

REPORTED = Path(__file__).parents[1] / "reported"
EXPECTED = json.loads((REPORTED / "expected.json").read_text("utf-8"))


def _result(path):
    [record] = HandFiles([path])
    told = verdict(record)
    assert "error" not in told, told
    return record, dict(zip(told["players"], told["stacks"], strict=True)), told.get("rake", 0)


@pytest.mark.parametrize("name", [name for name in EXPECTED if "stacks" in EXPECTED[name]])
def test_a_hand_as_read_and_after_an_import_and_an_export(name, tmp_path):
    expected = EXPECTED[name]
    assert _result(REPORTED / name)[1:] == (expected["stacks"], expected["rake"])
    assert main(["history", "import", str(REPORTED / name)]) == 0
    for format, path in {"phh": tmp_path / "a.phhs", "pokerstars": tmp_path / "a.txt"}.items():
        assert main(["history", "export", "--format", format, str(path)]) == 0
        record, *result = _result(path)
        assert result == [expected["stacks"], expected["rake"]]
        if (fact := expected.get("after_import_and_export", "")).endswith("UTC"):
            when = datetime.fromisoformat(fact.removesuffix(" UTC"))
            assert record.played_at == when.replace(tzinfo=UTC)
        elif fact:
            assert record.units.text(0).startswith("$")
    if money := expected.get("after_import"):
        [career] = careers(Profile.usual().folder).values()
        assert {"buy_ins": career.paid / 100, "prizes": career.won / 100} == money


@pytest.mark.parametrize("name", [name for name in EXPECTED if "equity" in EXPECTED[name]])
def test_a_range(name, capsys):
    assert main(shlex.split(EXPECTED[name]["command"])[1:]) == 0
    equity = json.loads(capsys.readouterr().out)["equity"]
    assert equity == pytest.approx(EXPECTED[name]["equity"], abs=1e-6)
