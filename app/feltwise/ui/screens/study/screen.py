"""Study, opened over a real hand."""

from feltwise.base.language import _, pgettext
from feltwise.control import routes
from feltwise.control.context import Context
from feltwise.teach.study import wording
from feltwise.teach.study.study import Study
from feltwise.ui.screens.study.keys import StudyKeys
from feltwise.ui.screens.study.view import StudyView
from feltwise.ui.widgets.controls import ElidedLabel, button
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.words.cards import cards_symbols


class StudyScreen(Screen):
    keys = StudyKeys

    def __init__(self, asked: routes.HandToStudy, context: Context) -> None:
        super().__init__(context)
        study = Study.of_a_hand(asked.view, asked.prizes)
        self.view, self.held = StudyView(context, study), ElidedLabel(kind="muted")
        again = button(_("As it was played"), lambda: self.view.desk.open(study), "quiet")
        self.setWindowTitle(pgettext("section", "Study"))
        self.lay_out(
            Header(_("Back"), pgettext("section", "Study"), [self.held], [again]), self.view
        )
        self.setFocusProxy(self.view)
        self.bind({StudyKeys.LEAVE: self.done.emit})
        self.view.desk.moved.connect(self._name_the_hand)
        self._name_the_hand()

    def _name_the_hand(self) -> None:
        study = self.view.study
        self.held.clear()
        if study.hero is not None and study.hole:
            name = wording.seat_names(study)[study.hero]
            cards = cards_symbols(sorted(study.hole, reverse=True))
            self.held.setText(_("{name} holds {cards}").format(name=name, cards=cards))
