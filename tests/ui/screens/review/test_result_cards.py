from feltwise.records.database.sessions import StoredFinish
from feltwise.ui.screens.review.result_cards import prize_of


def test_a_log_that_names_no_money_is_not_said_to_have_paid_nothing():
    assert prize_of(StoredFinish(2, None, 0, None)) == "Prize unknown"
    assert prize_of(StoredFinish(9, 500, 0, "USD")) == "No prize"
