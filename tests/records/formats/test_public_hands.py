"""Real hands, which must end on the stacks that were recorded."""

import tomllib

from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import BadRecord

# These record half chips, where we give the odd chip to the first winner left of the button.
HALF_CHIPS = {
    "102.phhs#0": [10113, 9775, 10000, 10000, 10112, 10000],
    "32.phhs#23": [9950, 9275, 10388, 10000, 10000, 10387],
    "60.phhs#88": [9950, 10138, 10000, 10000, 9775, 10137],
    "88.phhs#128": [9950, 9475, 10000, 10288, 10000, 10287],
}
NOT_RECORDED = {
    "antonius-blom-2009.phh": [1_937_923.75, 0],
    "dwan-ivey-2009.phh": [572_100, 1_997_500, 1_109_500],
    "phua-xuan-2019.phh": [489_000, 226_000, 684_000, 400_000, 0, 198_000],
}


def test_every_pluribus_hand(shared_hands, count):
    files = {name.split("#")[0] for name in HALF_CHIPS}
    hands, differing = 0, {}
    for file in (shared_hands / "pluribus").glob("*.phhs"):
        if not count(file.name in files, True):
            continue
        recorded = tomllib.loads(file.read_text(encoding="utf-8"))
        for (key, fields), record in zip(recorded.items(), HandFiles([file]), strict=True):
            hands += 1
            assert record.hand.over
            if list(record.hand.stacks) != fields["finishing_stacks"]:
                differing[f"{file.name}#{key}"] = list(record.hand.stacks)
    assert (hands, differing) == (count(500, 5_311), HALF_CHIPS)


def test_the_televised_hands(shared_hands):
    played, refused = 0, []
    for file in sorted((shared_hands / "televised").glob("*.phh")):
        (record,) = HandFiles([file])
        if isinstance(record, BadRecord):
            refused.append(record.cause)
            continue
        played += 1
        recorded = tomllib.loads(file.read_text(encoding="utf-8")).get("finishing_stacks")
        stacks = [record.units.number(stack) for stack in record.hand.stacks]
        assert stacks == (recorded or NOT_RECORDED[file.name]), file.name
    assert played == 22
    assert refused == ["Feltwise does not play seven-card stud (F7S)."]
