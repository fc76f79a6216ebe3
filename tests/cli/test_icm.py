import json

import pytest

from feltwise.cli.main import main


def test_json_gives_each_stack_its_value(capsys):
    assert main(["icm", "--payouts", "50,30,20", "5,000", "3k", "2000", "--json"]) == 0
    values = pytest.approx([38.392857, 32.75, 28.857143])
    assert json.loads(capsys.readouterr().out) == {"equity": values}


def test_the_table_sets_chips_beside_prizes(capsys):
    assert main(["icm", "--payouts", "65,35", "3000", "1000"]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()[2:]]
    assert rows == [["3,000", "75.00%", "57.50", "57.50%"], ["1,000", "25.00%", "42.50", "42.50%"]]


def test_a_big_field_is_given_briefly_and_has_an_error(capsys):
    assert main(["icm", "--payouts", "100", "2100", "179x100", "--json"]) == 0
    told = json.loads(capsys.readouterr().out)
    assert told["equity"] == pytest.approx([10.5, *[0.5] * 179], abs=told["error"], rel=0)


def test_refused_input_exits_with_1(capsys):
    assert main(["icm", "--payouts", "50,30,20", "lots", "100"]) == 1
    assert "'lots' is not an amount" in capsys.readouterr().err


def test_stacks_parted_by_commas_are_read_as_payouts_are(capsys):
    assert main(["icm", "--payouts", "500,300,200", "500,300,200"]) == 0
    prizes, _, *stacks = capsys.readouterr().out.splitlines()
    assert prizes == "Prizes: 500 / 300 / 200"
    assert [line.split()[0] for line in stacks] == ["500", "300", "200"]


@pytest.mark.parametrize("stacks", ["5000", "5,000", "5,000,3,000"])
def test_one_stack_or_an_unclear_list_is_refused(stacks, capsys):
    assert main(["icm", "--payouts", "50,30", stacks]) == 1
    assert "two stacks or more" in capsys.readouterr().err
