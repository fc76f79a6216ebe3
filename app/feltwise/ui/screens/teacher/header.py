"""The bar over the teacher's table: stepping, the cards' faces, and the tools."""

from collections.abc import Callable

from feltwise.base.language import N_, _
from feltwise.control.play.classroom import Classroom, FaceUp
from feltwise.ui.panels.projector import Projector
from feltwise.ui.screens.teacher.keys import TeacherKeys as Keys
from feltwise.ui.screens.teacher.turn import why_no_redeal
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import Aside, button, forbid
from feltwise.ui.widgets.layouts import row
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.words.numbers import numeral

_FACES = {
    FaceUp.EVERYONE: N_("Cards face up"),
    FaceUp.TO_ACT: N_("Only who acts"),
    FaceUp.NOBODY: N_("Cards face down"),
}


class TeacherHeader(Header):
    def __init__(
        self,
        screen: Screen,
        classroom: Classroom,
        open_players: Callable[[], None],
        save: Callable[[], None],
        open_library: Callable[[], None],
    ) -> None:
        self._classroom = classroom
        self.step_back = button("‹  " + _("Back"), classroom.back, "step")
        self.forward = button(_("Forward") + "  ›", classroom.forward, "step")
        tip = Keys.TURN_CARDS.tip(_("Turn the cards: all up, the player to act's, or all down"))
        self.faces = button(_(_FACES[classroom.face_up]), self.turn_cards, "faces", tip=tip)
        tip = _("Hand seats to bots, or take them back")
        players = button(_("Players"), open_players, "quiet", tip=tip)
        self._redeal = button(_("Redeal"), classroom.deal_again, "quiet")
        backstage = players, self._redeal, button(_("Save…"), save, "quiet")
        steps, tools = row(self.step_back, self.forward, self.faces, gap=4), row(*backstage, gap=3)
        self.heading = Aside(kind="strong")
        super().__init__(_("Set-up"), notes=[self.heading], tools=[steps, tools])
        self.title.hide()
        self.projector = Projector(screen, (self.back, *backstage))
        library = button(_("Library…"), open_library, "quiet", tip=Keys.LIBRARY.tip())
        library.hide()  # until the projector view has taken away the way back to Set-up
        self.projector.switched.connect(library.setVisible)
        tools.addWidget(library)
        tools.addWidget(self.projector.button)

    def follow(self) -> None:
        classroom = self._classroom
        stop, why_not = classroom.stops.at, ""
        if classroom.asking:
            why_not = _("The table waits until the class has had its say.")
        elif not classroom.goes_forward:
            why_not = (
                _("The hand is over.") if classroom.hand.over else _("Choose the next move below.")
            )
        forbid(self.forward, why_not, _("Go on to the next move (N or Page Down)"))
        tip = _("Take back a move (B or Page Up). Another move starts a branch.")
        forbid(self.step_back, "" if stop.before else _("Nothing comes before the deal."), tip)
        self.faces.setText(_(_FACES[classroom.face_up]))
        tip = _("Start again, with new cards in place of those left to chance")
        forbid(self._redeal, why_no_redeal(classroom), tip)
        game, number = classroom.situation.setup.variant.name, classroom.table.hand_number
        later = _("Hand {number} · {game}").format(number=numeral(number), game=game)
        self.heading.setText(later if number > 1 else game)

    def turn_cards(self) -> None:
        self._classroom.turn_cards()
        announce(self, self.faces.text(), urgent=True)
