import json
import shutil
import subprocess
import sys
import time
from collections import Counter, defaultdict
from contextlib import closing, contextmanager
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

from feltwise.control.play.controller import MOST_LEFT
from feltwise.control.saving import notices
from feltwise.control.saving.room import Room
from feltwise.game.cash import CashGame
from feltwise.game.options import MULTI_TABLE
from feltwise.profile import Profile
from feltwise.records.database.forms.hand import hand_row, read_hand
from feltwise.records.database.held_hands import held_in
from feltwise.records.database.rescue.salvage import salvage
from feltwise.records.database.store import count_hands, hand_rows
from feltwise.records.profiles import Profiles
from feltwise.rules.retelling import automatic_events
from feltwise.rules.seat_view import SeatView
from tests.control.plays_until_killed import picture, placings
from tests.support.damage import spoil
from tests.support.fields import check_the_field
from tests.support.parties import new_profile
from tests.support.sittings import begin, played_out, query, store_hands

NO_RESULT = dict.fromkeys(("paid_in", "paid_out", "place", "last_hand"))  # which may come later
BANKROLL = 10_000_000


@contextmanager
def playing(folder, log, seed, player="plays_until_killed"):
    """A copy of the app, killed without warning on the way out."""
    log.write_text("")
    command = [sys.executable, "-m", f"tests.control.{player}", folder, log, str(seed)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as child:
        try:
            assert child.stdout.readline().strip() == b"opening"
            yield
            assert child.poll() is None
        finally:
            child.kill()
        assert child.stderr.read() == b""


def noted(log):
    """Without a line that is still being written."""
    return map(json.loads, log.read_text().split("\n")[:-1])


class Audit:
    """Holds what survives each kill against what was shown before it."""

    def __init__(self):
        self.rows, self.hands, self.results = [], {}, {}
        self.saved = None
        self.seen = Counter()

    def check(self, folder, log, killed_at):
        with closing(Room.open(folder)) as room:
            assert room.notices == []
        before, self.saved = self.saved, room.saved
        self.read(folder)
        for each in (before, *(left.sitting for left in before.left)) if before else ():
            then, now = each.steps, self.steps(each.id, each.game.table.hand_number)
            assert now[: len(then)] == then, "the same deck, chips and actions"
        for kind, *facts in noted(log):
            self.seen[kind] += 1
            self.check_shown(kind, facts)
        self.check_clock(log, killed_at)
        self.check_chips(room.bankroll)

    def read(self, folder):
        assert query(folder, "PRAGMA quick_check") == [("ok",)]
        rows = [row | NO_RESULT for row in hand_rows(folder)]
        # The latest hand's winner may since have shown, and hands that were left come after it.
        settled = max(0, len(self.rows) - 1 - MOST_LEFT)
        assert rows[:settled] == self.rows[:settled]
        assert len(rows) >= len(self.rows)
        self.hands |= {(row["sitting"], row["number"]): read_hand(row) for row in rows[settled:]}
        assert len(self.hands) == len(rows), "no hand twice"
        listed = query(folder, "SELECT sitting, paid_in, paid_out, place, hands FROM results")
        results = {sitting: rest for sitting, *rest in listed}
        assert all(results[sitting] == result for sitting, result in self.results.items())
        self.rows, self.results = rows, results

    def hand(self, sitting, number):
        saved = self.saved
        for each in (saved, *(left.sitting for left in saved.left)) if saved else ():
            if (each.id, each.game.table.hand_number) == (sitting, number):
                return each
        return self.hands.get((sitting, number))

    def steps(self, sitting, number):
        if found := self.hand(sitting, number):
            return found.steps
        assert self.results[sitting][3] < number, "only a hand watched after busting may be lost"
        return None

    def check_shown(self, kind, facts):
        assert kind != "trouble", facts
        if kind == "left":
            assert self.results[facts[0]][:3] == facts[1:]
        elif kind == "placed" and self.saved and self.saved.id == facts[0]:
            assert placings(self.saved.settled.finishes[-facts[1] :]) == facts[2]
        elif kind == "timed out" and (steps := self.steps(*facts[:2])) and steps[facts[2] + 1 :]:
            assert facts[2] in automatic_events(steps[-1], self.hand(*facts[:2]).automatic)
        elif kind == "shown":
            sitting, number, events, seat, shown = facts
            if steps := self.steps(sitting, number):
                assert picture(SeatView.of(steps[events], seat)) == shown

    def check_clock(self, log, killed_at):
        saved = self.saved
        if not (saved and saved.clock):
            return
        notes = [json.loads(line) for line in log.read_text().split("\n")[:-1]]
        latest = {kind: facts for kind, sitting, *facts in notes if sitting == saved.id}
        if "clock at least" in latest:
            seconds, noted_at = latest["clock at most"]
            assert latest["clock at least"][0] <= saved.seconds <= seconds + killed_at - noted_at
            self.seen["clocks checked"] += 1

    def check_chips(self, bankroll):
        saved, by_sitting = self.saved, defaultdict(list)
        unfinished = [hand_row(left, False, at) for left, at in saved.left] if saved else []
        self.seen["unfinished hands"] += len(unfinished)
        for row in sorted([*self.rows, *unfinished], key=lambda row: row["number"]):
            by_sitting[row["sitting"]].append(row)
        won = {id: sum(row["net"] or 0 for row in rows) for id, rows in by_sitting.items()}
        expected = BANKROLL + sum(out - paid for paid, out, *_ in self.results.values())
        if saved:
            game, so_far = saved.settled, won.get(saved.id, 0)
            cash = isinstance(game, CashGame)
            expected -= game.bought_in if cash else game.options.entry
            bought = game.bought_in if cash else game.options.stack
            assert game.table.players[0].stack == bought + so_far
            assert len(by_sitting[saved.id]) == game.table.hand_number - (not saved.hand.over)
            assert saved.id not in self.results
            if game.options.tables > 1:
                check_the_field(game)
                self.seen["fields counted"] += 1
        assert bankroll == expected
        assert set(by_sitting) == {*self.results, *([saved.id] if saved else [])}
        for rows in by_sitting.values():
            assert [row["number"] for row in rows] == list(range(1, len(rows) + 1))
        for id, (paid_in, paid_out, place, hands) in self.results.items():
            assert len(by_sitting[id]) >= hands
            if place is None:
                assert paid_out - paid_in == won[id], "every loss is paid for"

    def check_tournaments(self):
        """Each hand starts with the stacks on which the last one ended."""
        for one, next_one in pairwise(self.rows):
            if one["level"] and one["sitting"] == next_one["sitting"]:
                last, this = (self.hands[row["sitting"], row["number"]] for row in (one, next_one))
                ended = zip(last.players, last.hand.stacks, strict=True)
                began = zip(this.players, this.hand.setup.stacks, strict=True)
                ended, began = {name: stack for name, stack in ended if stack}, dict(began)
                if one["game"] == MULTI_TABLE:  # others come and go, and may have played elsewhere
                    assert ended.get("You") == began.get("You")
                else:
                    assert ended == began


def wait_for_hands(log, hands):
    deadline = time.monotonic() + 30
    while len({tuple(facts[:2]) for kind, *facts in noted(log) if kind == "shown"}) < hands:
        assert time.monotonic() < deadline, "the game is not moving"
        time.sleep(0.02)


def test_a_kill_at_any_moment_loses_nothing_that_was_shown(qapp, tmp_path, count):
    folder, copy, log = tmp_path / "room", tmp_path / "copy", tmp_path / "log"
    store_hands(folder, [], BANKROLL)
    luck, audit, kills = Random(0), Audit(), count(6, 150)
    for kill in range(kills):
        with playing(folder, log, kill):
            if kill == kills - 2:  # however busy the computer, one run gets well into its games
                wait_for_hands(log, 4)
            # One kill in five comes while the room is opening or buying in.
            time.sleep(luck.uniform(0, 0.03 if kill % 5 == 0 else 0.5))
        killed_at = time.monotonic()
        # Audit a copy, so that the next run must recover from the kill for itself.
        shutil.rmtree(copy, ignore_errors=True)
        audit.check(shutil.copytree(folder, copy), log, killed_at)
    audit.check_tournaments()
    results = audit.results.values()
    places = sum(place is not None for _, _, place, _ in results)
    print(f"{kills} kills, {len(audit.rows)} hands, {len(results)} results ({places} places)")
    print(dict(audit.seen))
    assert len(audit.rows) >= count(1, 150)
    if count(False, True):
        assert 0 < places < len(results)
        assert audit.seen["clocks checked"] and audit.seen["unfinished hands"]
        assert audit.seen["fields counted"] and audit.seen["timed out"]
        assert any(paid_in > 400 for paid_in, _, place, _ in results if not place), "a top-up"


def test_a_kill_costs_nobody_of_a_party_a_hand_that_was_shown(qtbot, tmp_path, count):
    folder, log = tmp_path / "room", tmp_path / "log"
    store_hands(folder, [], BANKROLL)
    folders = {"Ann": folder, "Bob": new_profile(Profiles(Profile(folder)), "Bob")[1]}
    luck, shown, checked = Random(0), [], 0
    for kill in range(count(1, 25)):
        with playing(folder, log, kill, "hosts_until_killed"):
            qtbot.waitUntil(lambda: log.read_text().count("true]") > 2, timeout=20_000)  # hands
            time.sleep(luck.uniform(0, 0.1))
        notes = list(map(json.loads, log.read_text().split("\n")[:-1]))
        assert not [facts for kind, *facts in notes if kind == "trouble"]
        shown += [facts for kind, *facts in notes if kind == "shown"]
        with closing(Room.open(folder)) as room:
            assert (room.notices, room.bankroll) == ([], BANKROLL)
        saved = room.saved and (room.saved.id, room.saved.game.table.hand_number)
        for sitting, number, _names, events, seat, seen, _over in shown:
            if (sitting, number) == saved:
                assert picture(SeatView.of(room.saved.steps[events], seat)) == seen
        for name, own in folders.items():
            rows = list(hand_rows(own))
            kept = {(row["sitting"], row["number"]): row for row in rows}
            assert len(kept) == len(rows), "no hand twice"
            for row in held_in(own).values():
                kept.setdefault((row["sitting"], row["number"]), row | {"id": 0})
                assert name == "Bob" or row["sitting"] == saved[0], "held only while it goes on"
            read = cache(lambda key, kept=kept: read_hand(kept[key]))
            for sitting, number, names, events, seat, seen, _over in shown:
                if name in names and (sitting, number) != saved:
                    record = read((sitting, number))
                    assert record.players[record.hero] == name
                    if seat in (None, record.hero):
                        assert picture(SeatView.of(record.steps[events], seat)) == seen
                        checked += 1
        shown = [facts for facts in shown if tuple(facts[:2]) == saved]  # not yet in any history
    assert checked


def test_a_command_salvages_beside_another_process_that_plays(qtbot, tmp_path):
    folder, log = tmp_path / "room", tmp_path / "log"
    store_hands(folder, [], BANKROLL)
    spoil(folder, "prizes")  # which play never reads
    with playing(folder, log, 0):
        qtbot.waitUntil(lambda: "shown" in log.read_text())
        salvage(folder)
        repaired_at = count_hands(folder)
        qtbot.waitUntil(lambda: count_hands(folder) > repaired_at, timeout=20_000)
    assert len(list(folder.glob("damaged-*"))) == 1
    notices.of_damage(folder)  # unless the other has told it
    lines = log.read_text().splitlines(keepends=True)
    log.write_text("".join(line for line in lines if "Nothing was lost" not in line))
    Audit().check(folder, log, time.monotonic())


def test_a_second_copy_plays_unsaved_until_the_first_is_killed(qtbot, tmp_path):
    folder, log = tmp_path / "room", tmp_path / "log"
    store_hands(folder, [], BANKROLL)
    with playing(folder, log, 0):
        qtbot.waitUntil(lambda: "shown" in log.read_text())
        with closing(Room.open(folder)) as second:
            [notice] = second.notices
            assert "Another copy" in notice
            assert second.saved is None
            second.reset_bankroll()
            second.buy_in(sitting := begin())
            second.keep(played_out(sitting), lambda: None)
    Audit().check(folder, log, time.monotonic())
