"""One player's habits beside sound play's."""

from collections.abc import Mapping

from feltwise.base.language import _, capitalised, current
from feltwise.game.habits import POSTFLOP, PREFLOP, Stat
from feltwise.records.database.sources import game_name
from feltwise.records.statistics.comparison import HabitStanding
from feltwise.records.statistics.totals import Figures
from feltwise.rules.positions import Position
from feltwise.ui.screens.statistics.asking import Asker, FilteredTab, HandsReport
from feltwise.ui.screens.statistics.habit_rows import HabitRow, habit_card
from feltwise.ui.screens.statistics.tiles import Breakdown, position_heading, scrolling
from feltwise.ui.widgets.controls import label, restyle
from feltwise.ui.widgets.figure_card import FigureCard
from feltwise.ui.widgets.forms import tick_box
from feltwise.ui.widgets.layouts import STRETCH, column, row
from feltwise.words import habits as wording
from feltwise.words.habits import ARROWS, HABITS, SHORT_NAMES, STANDINGS
from feltwise.words.hand_parts import in_position, position_name
from feltwise.words.numbers import NOTHING
from feltwise.words.statistics import Statistic

_BLINDS_FIRST = list(Position)
_IN_TURN = _BLINDS_FIRST[2:] + _BLINDS_FIRST[:2]
_WIDTHS = (12, *[10] * len(SHORT_NAMES))


def flagged(figures: Figures) -> dict[str, HabitStanding]:
    """The habits that are far from sound play, by name."""
    found = {_(habit.name): figures.compared(stat) for stat, habit in HABITS.items()}
    for position in _IN_TURN if len(figures.positions) > 1 else ():
        name = _("Open {in_position}").format(in_position=in_position(position))
        found[name] = figures.within(position=position).compared(Stat.OPEN)
    return {name: each.standing for name, each in found.items() if each and each.flagged}


class HabitsTab(FilteredTab):
    def __init__(self, asker: Asker) -> None:
        super().__init__(asker)
        self.headline = FigureCard(_("What stands out"))
        self.title, self.gist = label(kind="heading", wrap=True), label(wrap=True)
        self.headline.setLayout(column(self.title, self.gist, gap=2, margins=(12, 9)))
        self.left_out = label(kind="muted", wrap=True)
        self.every_hand = tick_box(
            _("Count those too, without sound play"), False, self._tell_again
        )
        self.rows = {stat: HabitRow(habit) for stat, habit in HABITS.items()}
        self.opens = {
            position: HabitRow(HABITS[Stat.OPEN], capitalised(position_name(position)))
            for position in _IN_TURN
        }
        before = habit_card(_("Before the flop"), [self.rows[stat] for stat in PREFLOP])
        self._opens = habit_card(_("Opens by position"), list(self.opens.values()))
        after = habit_card(_("After the flop"), [self.rows[stat] for stat in POSTFLOP])
        columns = [_(name) for name in SHORT_NAMES.values()]
        self.by_position = Breakdown(_("Habits by position"), (_("Position"), *columns), _WIDTHS)
        self.by_game = Breakdown(_("Habits by game"), (_("Game"), *columns), _WIDTHS)
        self._key = label(
            _("Sound play is in brackets. ▲ is too high, and ▼ too low."), "muted", wrap=True
        )
        self._notes = column(self.left_out, row(self.every_hand, STRETCH), gap=0, margins=(12, 0))
        self.body = scrolling(
            self.headline,
            self._notes,
            before,
            self._opens,
            after,
            row(
                label(current().notation.examples(_(wording.METHOD)), "muted", wrap=True),
                margins=(12, 0),
            ),
            self.by_position,
            self.by_game,
            row(self._key, margins=(12, 0)),
        )
        self.lay_out(self.body)

    def tell(self, found: HandsReport) -> str:
        """A figure and its comparison are always of the same hands."""
        asked, hands = found.question, found.chosen.total().hands
        compared = found.chosen.comparable.total().hands
        some = 0 < compared < hands
        comparing = bool(compared) and not (some and self.every_hand.isChecked())
        played = found.figures.comparable if comparing else found.figures.uncompared
        chosen = played.within(asked.game, asked.position)

        self.left_out.setText(wording.left_out(hands - compared))
        self.left_out.setVisible(some)
        self.every_hand.setVisible(some)
        title, gist = wording.headline(flags := flagged(found.chosen), compared)
        self.title.setText(title)
        self.gist.setText(gist)
        self.headline.setAccessibleName(f"{title}. {gist}")
        restyle(self.headline, flagged=bool(flags))

        habits = chosen.total().habits
        for stat, each in self.rows.items():
            each.tell(habits, chosen.compared(stat))
        for position, each in self.opens.items():
            there = chosen.within(position=position)
            each.tell(counts := there.total().habits, there.compared(Stat.OPEN))
            each.setVisible(bool(counts.open_chances))
        self._opens.setVisible(bool(habits.open_chances))
        by_position = {position_heading(p): played.within(asked.game, p) for p in played.positions}
        by_game = {
            Statistic(game_name(game)): played.within(game, asked.position) for game in played.games
        }
        self.by_position.tell(_rows(by_position))
        self.by_game.tell(_rows(by_game))
        self._key.setVisible(comparing)
        return self.headline.accessibleName()

    def _tell_again(self, _ticked: bool) -> None:
        if self.answer:
            self.tell(self.answer)


def _rows(parts: Mapping[Statistic, Figures]) -> list[tuple[Statistic, ...]]:
    return [
        (name, *(_cell(figures, stat) for stat in SHORT_NAMES))
        for name, figures in parts.items()
        if figures.cells
    ]


def _cell(figures: Figures, stat: Stat) -> Statistic:
    habit, compared = HABITS[stat], figures.compared(stat)
    own = habit.text(figures.total().habits)
    if not compared or own == NOTHING:
        return Statistic(own)
    sound, standing = habit.written(compared.sound), compared.standing
    spoken = _("{own}, where sound play has {sound}").format(own=own, sound=sound)
    if compared.flagged:
        text = f"{ARROWS[standing]} {own} ({sound})"
        return Statistic(text, spoken=f"{spoken}: {_(STANDINGS[standing])}", flagged=True)
    return Statistic(f"{own} ({sound})", spoken=spoken)
