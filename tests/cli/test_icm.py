import json

import pytest

from feltwise.cli.main import main


def test_json_gives_each_stack_its_value(capsys):
    assert main(["icm", "--payouts", "50,30,20", "5,000", "3k", "2000", "--json"]) == 0
    values = pytest.approx([38.392857, 32.75, 28.857143])
    assert json.loads(capsys.readouterr().out) == {"equity": values}


def test_the_table_sets_chips_beside_prizes(capsys):
    assert main(["icm", "--payouts", "65,35", "3000", "1000"]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()[1:]]
    assert rows == [["3,000", "75.00%", "57.50", "57.50%"], ["1,000", "25.00%", "42.50", "42.50%"]]


def test_refused_input_exits_with_1(capsys):
    assert main(["icm", "--payouts", "50,30,20", "lots", "100"]) == 1
    assert "'lots' is not an amount" in capsys.readouterr().err
