"""Study, opened over a real hand."""

from feltwise.base.language import _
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

    def __init__(self, asked: routes.Study, context: Context) -> None:
        super().__init__(context)
        study = Study.of_a_hand(asked.view, asked.prizes)
        self.view, held = StudyView(context, study), ""
        if study.hero is not None and study.hole:
            held = _("{name} holds {cards}, which is marked in the chart.").format(
                name=wording.seat_names(study)[study.hero], cards=cards_symbols(study.hole)
            )
        again = button(_("As it was played"), lambda: self.view.desk.open(study), "quiet")
        self.setWindowTitle(_("Study"))
        header = Header(_("Back"), _("Study"), [ElidedLabel(held, "muted")], [again])
        self.lay_out(header, self.view)
        self.setFocusProxy(self.view)
        self.bind({StudyKeys.LEAVE: self.done.emit})

    def shut(self) -> None:
        self.view.desk.close()
