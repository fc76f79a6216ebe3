"""A site's text, numbered to order."""

from pathlib import Path

REPORTED = Path(__file__).parents[1] / "records" / "reported"
_GGPOKER = (REPORTED / "ggpoker.txt").read_text("utf-8").strip()


def site_hand(number):
    """Hero wins $3.51. It ends as a client ends a hand."""
    return _GGPOKER.replace("2750118842", str(number)) + "\n\n\n"


def site_hands(*numbers):
    return "".join(map(site_hand, numbers))


def five_card_omaha(number):
    return site_hand(number).replace("Hold'em No Limit", "PLO-5")
