"""A second set of books, kept from the hands alone, that the room and its database must match."""

from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.game.table import PLAYER_CHAIR
from feltwise.records.database.connection import reading
from feltwise.records.database.store import Store
from tests.support.fields import check_the_deal, check_the_field, everyone


class WatchedRoom(Room):
    """The real room. It notes what it is asked to do, for `Books` to go through later."""

    def __init__(self):
        super().__init__()
        self.entries = []

    def buy_in(self, sitting):
        self.entries.append(("bought_in", sitting))
        super().buy_in(sitting)

    def keep(self, sitting, then, *, result=None, **rest):
        self.entries.append(("kept", sitting, result))
        super().keep(sitting, then, result=result, **rest)

    def keep_left(self, sitting, finished, then):
        self.entries.append(("finished", sitting, finished.sitting))
        super().keep_left(sitting, finished, then)

    def reset_bankroll(self):
        self.entries.append(("reset", self.at_the_table))
        super().reset_bankroll()

    @property
    def writing(self):
        return bool(self._thens)


class Books:
    def __init__(self, folder, reached):
        self.reached = reached
        self._folder = folder
        self._bankroll = STARTING_BANKROLL
        self._paid_in = {}  # by the id of a sitting that is not cashed out yet
        self._results = []
        self._latest = self._before = None  # the sitting, and the same as the last hand ended
        self._left = {}  # by sitting and number: what the person took from a hand of a pool
        self._compared = True

    def real_hand(self, number, events):
        """With every card known, after so many events. The picture is at most a hand behind."""
        sitting = next(s for s in (self._latest, self._before) if _number(s) == number)
        return sitting.steps[events]

    def check(self, room):
        while room.entries:
            entry, *details = room.entries.pop(0)
            getattr(self, f"_{entry}")(*details)
            self._compared = False
        assert room.bankroll == self._bankroll >= 0, f"{room.bankroll=}, not {self._bankroll}"
        assert list(self._paid_in) == ([room.saved.id] if room.saved else []), "a game is lost"
        if not (self._compared or room.writing):
            self._compared = True
            self._check_stored(room.saved)

    def _reset(self, at_the_table):
        self._bankroll = max(0, STARTING_BANKROLL - at_the_table)
        self.reached["bankroll resets"] += 1

    def _bought_in(self, sitting):
        options = sitting.game.options
        if options.party:
            self._pay(sitting, 0)
        else:
            self._pay(sitting, options.entry if options.tournament else _stack_at_the_deal(sitting))
        self._kept(sitting, None)

    def _pay(self, sitting, chips):
        self._bankroll -= chips
        self._paid_in[sitting.id] = self._paid_in.get(sitting.id, 0) + chips

    def _kept(self, sitting, result):
        last, counted = self._latest, 0
        if last and last.id == sitting.id:
            if _number(last) == _number(sitting):
                assert sitting.actions[: len(last.actions)] == last.actions, "play was undone"
                counted = len(last.steps)
            else:
                self._carry_over(last, sitting)
        self._latest = sitting
        if sitting.game.options.tables > 1:
            check_the_field(sitting.settled)
        for hand in sitting.steps[counted:]:
            in_pots = sum(pot.chips for pot in hand.pots)
            assert sum(hand.stacks) + sum(hand.bets) + in_pots == sum(hand.setup.stacks), hand
            assert min(hand.stacks) >= 0 and not (hand.over and in_pots), hand
        if sitting.hand.over and not (counted and last.hand.over):
            self._count(sitting)
        if result and sitting.id in self._paid_in:
            self._pay_out(sitting, result)

    def _carry_over(self, last, sitting):
        if last.game.options.tables > 1 and last.settled.finish and sitting.settled.over:
            self._before = last  # it may have been skipped to its end
            assert set(last.settled.finishes) <= set(sitting.settled.finishes)
            return
        assert _number(sitting) == _number(last) + 1, "a hand was dropped"
        if not last.hand.over:
            folded = sitting.left[-1].sitting
            assert (folded.deck, folded.actions[: len(last.actions)]) == (last.deck, last.actions)
            self._left[last.id, _number(last)] = folded.hand.stacks[folded.seat]
            last = folded
        self._before, options = last, sitting.game.options
        if options.tables > 1:
            self._carry_over_a_field(last.settled, sitting.game)
            return
        left = dict(zip(last.game.table.seating, last.hand.stacks, strict=True))
        for chair, stack in zip(sitting.game.table.seating, sitting.hand.setup.stacks, strict=True):
            if stack != left.get(chair):
                assert not options.tournament, f"chair {chair} has {stack}, from {left}"
                if chair == PLAYER_CHAIR and not options.party:
                    assert left[chair] < stack <= options.stack, f"{left[chair]} became {stack}"
                    self._pay(sitting, stack - left[chair])
                    self.reached["top-ups"] += 1
                else:
                    assert stack == options.stack, f"chair {chair} has {stack}, from {left}"
        if options.tournament and options.party:  # whoever leaves takes their chips
            gone = left.keys() - set(sitting.game.table.seating)
            assert all(chair < len(options.party.members) for chair in gone if left[chair])
        elif options.tournament:
            assert sum(sitting.hand.setup.stacks) == options.seats * options.stack

    def _finished(self, sitting, ended):
        took = self._left.pop((ended.id, _number(ended)))
        assert ended.hand.over and ended.hand.stacks[ended.seat] == took, "a fold cost another sum"
        self.reached["fast folds"] += 1
        self._count(ended)
        self._latest = sitting

    def _carry_over_a_field(self, was, game):
        check_the_deal(game)
        before, now = everyone(was), everyone(game)
        assert all(now[player.name] == player.stack for player in was.table.seated)
        assert now.keys() <= before.keys() and set(was.finishes) <= set(game.finishes)
        self.reached["changes of table"] += len(game.changes)

    def _count(self, sitting):
        hand, game = sitting.hand, sitting.settled
        self.reached["hands"] += 1
        self.reached[f"showdowns in {game.options.game}"] += len(hand.shown) > 1
        self.reached["hands of a party"] += bool(game.options.party)
        self.reached["side pots"] += len(hand.all_pots) > 1
        self.reached["hands run twice"] += hand.run == 2
        if game.options.tournament and game.over:
            assert sum(f.prize for f in game.finishes) == game.options.entrants * game.options.entry
            self.reached[f"{game.options.game} played to a winner"] += 1

    def _pay_out(self, sitting, result):
        options, hand = sitting.game.options, sitting.hand
        if options.party:
            self._results.append((self._paid_in.pop(sitting.id), 0))
            self.reached["parties ended"] += 1
            return
        assert hand.over and not sitting.left, "paid out in the middle of a hand"
        due = hand.stacks[sitting.seat]
        if options.tournament:
            prizes = (*options.prizes, *[0] * options.entrants)
            survivors = len(everyone(sitting.settled))
            assert result.place == survivors if due else result.place > survivors, result
            finish = sitting.settled.finish  # a tie shares two prizes
            due = finish.prize if finish else prizes[survivors - 1]
        self._bankroll += due
        self._results.append((self._paid_in.pop(sitting.id), due))
        self.reached["tournament results" if options.tournament else "cash-outs"] += 1

    def _check_stored(self, saved):
        stored = Store(self._folder).read()
        assert stored.bankroll == self._bankroll, f"{stored.bankroll=}, not {self._bankroll}"
        assert _state(stored.sitting) == _state(saved), "the stored game is not the one in play"
        if not saved:
            with reading(self._folder) as database:
                rows = database.execute("SELECT paid_in, paid_out FROM results ORDER BY id")
                assert list(map(tuple, rows)) == self._results, "the stored results differ"


def _number(sitting):
    return sitting.game.table.hand_number


def _stack_at_the_deal(sitting):
    return sitting.hand.setup.stacks[sitting.seat]


def _state(sitting):
    return sitting and (sitting.id, sitting.game, sitting.hand, sitting.left)
