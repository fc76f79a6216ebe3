"""Small PHH hands, written for a test."""

import json

HEADS_UP = {
    "variant": '"NT"',
    "antes": "[0, 0]",
    "blinds_or_straddles": "[50, 100]",
    "min_bet": "100",
    "starting_stacks": "[1000, 1000]",
}
THREE_HANDED = {
    "antes": "[0, 0, 0]",
    "blinds_or_straddles": "[50, 100, 0]",
    "starting_stacks": "[1000, 1000, 1000]",
}


def phh(lines="d dh p1 AsAd; d dh p2 KsKd; p2 f", **fields):
    """A heads-up hand, its actions parted by `;`. A field is TOML text, or None to leave it out."""
    actions = json.dumps([line.strip() for line in lines.split(";")], ensure_ascii=False)
    fields = HEADS_UP | {"actions": actions} | fields
    return "".join(f"{name} = {value}\n" for name, value in fields.items() if value is not None)
