"""As `plays_until_killed`, for a party: Ann and Bob under their profiles, a guest, and a bot."""

from functools import partial

from PySide6.QtCore import QTimer

from feltwise.control.play.controller import Controller
from feltwise.control.play.cues import Break, HandOver, Prompt, Step
from feltwise.game.options import GAMES, HEADS_UP
from feltwise.game.party import SeatChanges
from feltwise.game.sitting import breaks_up
from feltwise.profile import Profile
from feltwise.records.profiles import Profiles
from tests.control.plays_until_killed import Person, picture, run
from tests.support.parties import party_of
from tests.support.sittings import begin, erratic, hiring


class Host(Person):
    def __init__(self, folder, log, seed):
        super().__init__(folder, log, seed)
        profiles = Profiles(Profile(folder))
        self.party = party_of(3, profiles=map(profiles.key, profiles.in_use()))

    def sit(self):
        if self.controller:
            self.controller.close()
        resumed = self.room.saved is not None
        if not resumed:
            game = self.luck.choice([each for each in GAMES if each != HEADS_UP])
            self.room.buy_in(begin(game, seed=None, depth=20, seats=4, party=self.party))
        self.id = self.room.saved.id
        self.controller = Controller(self.room, self.room.saved, hiring(erratic))
        self.controller.cued.connect(self.see)
        self.controller.left.connect(self.see_result)
        self.controller.start(resumed)

    def see(self, cue):
        controller = self.controller
        if isinstance(cue, Step):
            table, view = cue.table, cue.view
            facts = table.hand_number, table.names, len(view.hand.events), view.seat, picture(view)
            self.note("shown", self.id, *facts, view.hand.over)
        elif isinstance(cue, HandOver):
            QTimer.singleShot(0, partial(controller.look, cue.token))
        elif isinstance(cue, Prompt):
            controller.act(cue.token, erratic(cue.view, None, self.luck))
        elif isinstance(cue, Break) and (breaks_up(cue.game) or self.luck.random() < 0.1):
            controller.leave()
        elif isinstance(cue, Break):
            controller.change_seats(SeatChanges(buying=frozenset(cue.game.people)))
            controller.next_hand(cue.token)


if __name__ == "__main__":
    run(Host)
