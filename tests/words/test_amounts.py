import pytest

from feltwise.records.units import ENDLESS, Units
from feltwise.words.amounts import Amounts

CHIPS, BLINDS, DOLLARS = Amounts(), Amounts(10), Amounts(units=Units(2, "USD"))


@pytest.mark.parametrize(
    ("amounts", "chips", "brief"),
    [
        (CHIPS, 99_999_999, "99,999,999"),
        (CHIPS, 100_000_000, "100M"),
        (CHIPS, 9_999_999_999, "9.999B"),
        (CHIPS, 10**12, "1T"),
        (CHIPS, ENDLESS, "unlimited"),
        (DOLLARS, 1_234_567, "$12,345.67"),
        (DOLLARS, 12_345_678, "$123.4k"),
        (BLINDS, 20_500_000, "2.05M BB"),
    ],
)
def test_a_long_amount_is_cut_to_four_digits(amounts, chips, brief):
    assert amounts.brief(chips) == brief


@pytest.mark.parametrize(
    ("typed", "in_chips", "in_blinds"),
    [("20", 20, 200), ("$20", 20, 20), ("2.5 BB ", 25, 25), ("\uff13\uff42\uff42", 30, 30)],
)
def test_an_amount_that_names_its_unit_means_the_same_whatever_is_shown(typed, in_chips, in_blinds):
    assert (CHIPS.parse(typed, 10), BLINDS.parse(typed, 10)) == (in_chips, in_blinds)
