"""What the monkey does on purpose, so that it gets past the first screen and the first hand."""

from dataclasses import replace

from PySide6.QtWidgets import QApplication, QPushButton

from feltwise.base.language import _
from feltwise.control.routes import PageId
from feltwise.game.options import CHOICES, HEADS_UP, Options, seat_choices
from feltwise.records.structures import SavedStructures
from feltwise.ui.screens.lessons.exam import ExamScreen
from feltwise.ui.screens.lessons.screen import LessonScreen
from tests.monkey.mischief import AMOUNTS
from tests.support.sittings import OWN_STRUCTURE

_CHANCES_OF_GOING_BACK = {
    PageId.PLAY: 0.2,
    PageId.SESSIONS: 0.05,
    PageId.LEAKS: 0.1,
    PageId.PARTY: 0.2,
}


class Errands:
    """The errand is a page of the lobby. `PLAY` takes in the tables that it leads to."""

    def __init__(self, game, luck, paws, mischief, note):
        self._game, self._luck, self._paws = game, luck, paws
        self._mischief, self._note = mischief, note
        self.errand, self._steps_left = PageId.PLAY, 60
        self.single_minded = False  # plays for all of its chips, and does nothing else
        self.levels = ["novice", "regular"]
        self._boldness = 0.1

    def keep_to(self, page):
        self.errand, self._steps_left = page, 1

    def run(self, window):
        self._steps_left -= 1
        if self._steps_left < 0 or self.single_minded:
            self._take_up_another(window)
        if dialog := QApplication.activeModalWidget():
            self._in_a_dialog(dialog)
        elif window.top is window.table:
            self._at_the_table(window.table)
        elif window.table or window.top is not window.lobby:
            self._on_another_screen(window.top)
        elif not window.lobby.buttons[self.errand].property("current"):
            link = window.lobby.buttons[self.errand]
            self._paws.click(link if link.isVisible() else window.lobby.link(self.errand))
        elif self.errand == PageId.PLAY and self._means_it(0.6):
            self._sit_down(window)
        elif self.errand == PageId.PARTY and self._means_it(0.2):
            self._gather(window)
        else:
            self._mischief.poke(window.lobby.page)

    def _take_up_another(self, window):
        luck = self._luck
        if self.single_minded or (self.errand != PageId.PLAY and luck.random() < 0.6):
            self.errand, self._steps_left = PageId.PLAY, luck.randint(60, 300)
            self._boldness = 1 if self.single_minded else luck.choice([0.02, 0.1, 0.6])
        else:
            self.errand = luck.choice(
                [name for name in window.lobby.buttons if name != PageId.PLAY]
            )
            self._steps_left = luck.randint(15, 90)

    def _will_do(self, options):
        if options.party:
            return not self.single_minded
        no_winner = self._game == HEADS_UP and not options.match
        return options.game == self._game and not (self.single_minded and no_winner)

    def _means_it(self, chance):
        return self.single_minded or self._luck.random() < chance

    def _in_a_dialog(self, dialog):
        if not self._means_it(0.4):
            self._mischief.poke(dialog)
        elif hasattr(dialog, "yes") and self._luck.random() < 0.6:
            self._paws.click(dialog.yes)
        else:
            self._paws.press("Esc")

    def _on_another_screen(self, screen):
        ways_back = [b for b in _buttons(screen) if b.text().startswith("‹ ")]
        if self._means_it(_CHANCES_OF_GOING_BACK.get(self.errand, 0.015)):
            self._paws.click(ways_back[0]) if ways_back else self._paws.press("Ctrl+L")
        elif isinstance(screen, LessonScreen | ExamScreen) and self._luck.random() < 0.2:
            self._paws.press("Return")
        else:
            self._mischief.poke(screen)

    def _sit_down(self, window):
        luck, games, room = self._luck, window.lobby.games, window.room
        if room.saved and self._will_do(room.saved.game.options) and self._means_it(0.85):
            return self._paws.click(games.resume)
        chosen = {name: luck.choice(values) for name, values in CHOICES.items()}
        chosen |= {"game": self._game, "level": luck.choice(self.levels)}
        options = Options(**chosen, seats=luck.choice(seat_choices(self._game)))
        if luck.random() < 0.4:  # or a Sit & Go would seldom be of a kind that has a field
            options = replace(options, cards="holdem", seats=max(seat_choices(self._game)))
        if not room.can_afford(options.buy_in) and self._means_it(0.8):
            options = replace(options, stake=2, entry=100)
        if self.single_minded:
            options = replace(options, match=True, schedule="hyper")
            options = replace(options, field_size=min(18, options.field_size))
        if options.tournament and luck.random() < 0.4:
            SavedStructures(window.context.profile).save(OWN_STRUCTURE)
            options = replace(options, own_structure=OWN_STRUCTURE)
        self._note(f"choose {options}")
        window.settings.remember_options(options)
        window.settings.change(level=options.level)
        return self._paws.click(games.cards[options.card].play)

    def _gather(self, window):
        luck, page = self._luck, window.lobby.page
        if window.room.saved and window.room.saved.game.options.party and self._means_it(0.6):
            self._note("resume")
            return window.resume()
        for menu in (page.game, page.bots):
            if menu.isEnabled():
                menu.activated.emit(luck.randrange(menu.count()))
        self._note(f"choose {page.options}")
        return self._paws.click(page.deal)

    def _at_the_table(self, screen):
        luck, paws, table = self._luck, self._paws, screen.table
        if self.single_minded and screen.options.tournament and not screen.controller.pauses:
            screen.controller.credit(screen.options.structure.seconds / 5)  # to reach an end soon
        errands = (PageId.PLAY, PageId.PARTY) if screen.party else (PageId.PLAY,)
        if self.errand not in errands or not self._will_do(screen.options):
            paws.press("Ctrl+L")
        elif not self._means_it(0.68):
            self._mischief.poke(screen if luck.random() < 0.3 else table)
        elif screen.ask_a_bot.page:
            paws.click(next(b for b in _buttons(screen) if b.text().startswith(_("Carry on"))))
        elif table.overlay:
            buttons = _buttons(table.overlay)
            to_the_end = [b for b in buttons if b.text() == _("Skip to the end")]
            if to_the_end:  # or the bots would play on for a hundred hands, all in one step
                self._note("let the blinds rise")
                screen.controller.credit(12 * screen.options.structure.seconds)
            paws.click(luck.choice(to_the_end if to_the_end and self._means_it(0.3) else buttons))
        elif screen.party and not self._means_it(0.95):
            paws.click(luck.choice([screen.party.button] * 4 + [screen.leave]))
        elif screen.hand_over and screen.hand_over.waiting:
            paws.click(screen.hand_over.look) if luck.random() < 0.5 else paws.press("V")
        elif table.turn.discarding and not table.bar.buttons[-1].isEnabled():
            self._to_the_felt(table, luck.choice("123"))
        elif table.bar.sizing:
            self._wager(table)
        elif offers := _buttons(table.bar, table.bar.buttons):
            paws.click(offers[-1] if self._means_it(0.7) else luck.choice(offers))
        elif table.bar.pre_actions.isVisible() and not self._means_it(0.8):
            paws.click(luck.choice(list(table.bar.pre_actions.boxes.values())))
        else:
            self._to_the_felt(table, "Space")

    def _wager(self, table):
        luck, paws, (fold, call, bet) = self._luck, self._paws, table.bar.buttons
        if luck.random() < self._boldness:
            self._to_the_felt(table, "A")
            paws.click(bet)
        elif luck.random() < 0.1:
            paws.press(f"Alt+{luck.randint(1, 6)}")
        elif luck.random() < 0.15:
            paws.click(table.bar.sizer.box)
            paws.press("Ctrl+A")
            paws.type(luck.choice([*AMOUNTS, *[str(luck.randrange(400))] * 12]))
            paws.press("Return")
        else:
            button, key = luck.choices(
                [(fold, "F"), (call, "C"), (bet, "R")], [5 if table.fast_fold else 1, 6, 2]
            )[0]
            paws.click(button) if luck.random() < 0.5 else paws.press(key)

    def _to_the_felt(self, table, key):
        if not table.hasFocus():
            self._paws.click(table.felt)
        self._paws.press(key)


def _buttons(area, among=None):
    return [b for b in among or area.findChildren(QPushButton) if b.isVisible() and b.isEnabled()]
