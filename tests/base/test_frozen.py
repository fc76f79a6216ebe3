from dataclasses import dataclass, replace
from itertools import count

from feltwise.base.frozen import draft, kept

TICKETS = count()


@dataclass(frozen=True)
class Queuer:
    name: str

    @kept
    def ticket(self):
        return next(TICKETS)


def test_a_draft_is_altered_apart_from_its_original():
    first = Queuer("Ann")
    second, fields = draft(first)
    fields["name"] = "Bo"
    assert (first, second) == (Queuer("Ann"), Queuer("Bo"))


def test_what_is_kept_is_worked_out_once_and_is_no_part_of_the_value():
    first = Queuer("Ann")
    ticket = first.ticket
    assert (first.ticket, replace(first).ticket) == (ticket, ticket + 1)
    assert first == Queuer("Ann")
