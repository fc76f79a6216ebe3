"""A line over the chart, for the locks and for whatever makes the answer doubtful."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from feltwise.base.language import _
from feltwise.control.study_desk import StudyDesk
from feltwise.teach.study import wording
from feltwise.ui.screens.study.keys import StudyKeys
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, label, menu_button, restyle
from feltwise.ui.widgets.layouts import row
from feltwise.words.numbers import plural

_LONGEST_ITEM = 110


class Notices(QWidget):
    def __init__(self, desk: StudyDesk) -> None:
        super().__init__()
        self._desk, self._said = desk, ""
        self.words = label(kind="notice", wrap=True)
        self.locks = menu_button("", {})
        restyle(self.locks, small=True)
        self.unlock = button(_("Unlock"), self.release, "move", tip=StudyKeys.UNLOCK.tip())
        self.setLayout(row(self.words, self.locks, self.unlock, gap=4, grow=self.words))
        self.locks.menu().aboutToShow.connect(self._list_locks)
        for signal in (desk.answered, desk.progressed):
            signal.connect(self._refresh)
        self.hide()

    def release(self) -> None:
        study = self._desk.study
        paths = [study.path] if study.lock_after(study.path) else [k.after for k in study.locks]
        self._desk.open(study.unlocked(paths))

    def _refresh(self) -> None:
        study, answer = self._desk.study, self._desk.answer
        tree, bearing = answer and answer.decision.tree, wording.street_locks(study)
        said = [tree.refusal] if tree and tree.refusal else []
        said += [answer.warning] if answer and answer.warning else []
        self._speak(" ".join(said))
        if lock := study.lock_after(study.path) or (bearing and bearing[-1]):
            said.append(wording.lock_words(study, lock))
            if answer and answer.exploit:
                said.append(answer.exploit)
            elif self._desk.solving:
                said.append(_("Working out what that gives away…"))
            elif not tree:
                said.append(_("Go on along the line, to see the others exploit it."))
        elif study.locks:
            said.append(_("There are locks on another street or line."))
        self.words.setText(" ".join(said))
        self.locks.setText(plural("{count} lock", "{count} locks", len(study.locks)))
        alone = len(study.locks) == 1 or study.lock_after(study.path)
        self.unlock.setText(_("Unlock") if alone else _("Unlock all"))
        for control in (self.locks, self.unlock):
            control.setVisible(bool(study.locks))
        self.setVisible(bool(said))

    def _speak(self, warning: str) -> None:
        if warning != self._said:
            self._said = warning
            announce(self, warning)

    def _list_locks(self) -> None:
        """Each leads to its decision."""
        study, menu = self._desk.study, self.locks.menu()
        assert isinstance(menu, QMenu)
        menu.clear()
        for lock in study.locks:
            line = wording.line_words(study, lock.after, most=3)
            words = " · ".join(filter(None, [line, wording.lock_words(study, lock)]))
            item = words[:_LONGEST_ITEM].replace("&", "&&")
            menu.addAction(item, partial(self._desk.open, study.along(lock.after)))
