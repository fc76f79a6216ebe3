"""How good the answer is, and the means to stop or sharpen it."""

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.study_desk import StudyDesk
from feltwise.ui.screens.study.keys import StudyKeys
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import Aside, button, label, progress_bar, restyle
from feltwise.ui.widgets.dialogs import tell
from feltwise.ui.widgets.layouts import row
from feltwise.words.numbers import percent


class StatusLine(QWidget):
    def __init__(self, desk: StudyDesk) -> None:
        super().__init__()
        self._desk, self._was_solving = desk, False
        self.basis, self.briefly = label(kind="hand"), Aside(kind="muted")
        self.assumes = button(_("Assumes…"), self.explain, "move", tip=StudyKeys.ASSUMES.tip())
        self.solve = button(_("Stop"), self.stop_or_refine, "move", tip=StudyKeys.SOLVE.tip())
        self.bar = progress_bar(_("Solving"), "clock")
        desk.share_done.connect(self._show_share)
        parts = self.solve, self.bar, self.basis, self.briefly, self.assumes
        self.setLayout(row(*parts, gap=6, grow=self.briefly))
        for signal in (desk.answered, desk.progressed):
            signal.connect(self._refresh)
        self._refresh()

    def explain(self) -> None:
        if answer := self._desk.current:
            tell(self, _("What this answer assumes"), "\n\n".join(answer.assumes))

    def stop_or_refine(self) -> None:
        self._desk.stop() if self._desk.solving else self._desk.refine()

    def _show_share(self, done: float) -> None:
        self.bar.setValue(round(100 * done))

    def _refresh(self) -> None:
        answer, solving = self._desk.answer, self._desk.solving
        tree = answer and answer.decision.tree
        analysis = answer and answer.decision.analysis
        error = analysis.exploitability if analysis else None
        self.basis.setText(self._words(error) if answer else "")
        reached = error is not None and not solving and not (tree and tree.cut_short)
        restyle(self.basis, ink="good" if reached else "")
        told = self._under_way() if error is None else "", answer.briefly if answer else ""
        self.briefly.setText(" · ".join(filter(None, told)))
        self.briefly.setToolTip(self.briefly.text())
        self.assumes.setEnabled(bool(answer))
        self.bar.setVisible(bool(solving))
        self.solve.setText(_("Stop") if solving else _("Refine"))
        self.solve.setVisible(bool(solving or (tree and tree.can_sharpen)))
        if self._was_solving and not self._desk.waiting and not solving and self.isVisible():
            announce(self, self.basis.text())
        self._was_solving = bool(solving) or (self._was_solving and self._desk.waiting)

    def _words(self, error: float | None) -> str:
        answer, solving = self._desk.answer, self._desk.solving
        assert answer
        if error is not None:
            text = _("Solving: within {error} of the pot")
            if solving is not (tree := answer.decision.tree):
                text = _("Solved to {error} of the pot")
                text = _("Stopped at {error} of the pot") if tree and tree.cut_short else text
            return text.format(error=percent(error, 1 + (error < 0.003)))
        if not answer.margin:
            return _("Estimated")
        return _("Estimated: values ± {error}").format(error=answer.margin)

    def _under_way(self) -> str:
        """Of a solve that is not yet as good as the estimate on show."""
        if not (solving := self._desk.solving):
            return ""
        if solving.error is None:
            return _("solving in full…")
        return _("the full solve is at {error}, and shows at {aim}").format(
            error=percent(solving.error), aim=percent(solving.shown_within)
        )
