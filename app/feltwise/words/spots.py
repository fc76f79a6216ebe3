"""What a group of spots is called."""

from feltwise.base.language import capitalised
from feltwise.records.database.search import Spots
from feltwise.records.grades import SpotKind
from feltwise.words.grades import facing_label, pot_type_label, spot_label
from feltwise.words.hand_parts import position_name, street_label


def spots_label(spots: Spots, *, in_full: bool = False) -> str:
    """`River · Facing a bet`, `Cut-off`."""
    street, position, pot_type, facing = spots
    if street is not None and position and pot_type and facing:
        return spot_label(SpotKind(street, position, pot_type, facing), in_full=in_full)
    parts = (
        "" if street is None else street_label(street),
        position and capitalised(position_name(position)),
        pot_type and pot_type_label(pot_type),
        facing and facing_label(facing, street),
    )
    return " · ".join(filter(None, parts))
