"""The Class tab, which the projector shows: the caption of each stop, in large type."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy

from feltwise.base.language import _
from feltwise.teach.stepping.captions import Paragraph
from feltwise.ui.panels.explanations.column import ExplanationColumn
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import STRETCH, column, frame


class CaptionView(ExplanationColumn):
    def __init__(self) -> None:
        super().__init__(frame("", column()), _("Caption"))

    def tell(self, caption: Sequence[Paragraph]) -> None:
        paragraphs = []
        for place, (heading, text) in enumerate(caption):
            kinds = {"class-heading" if place else "class-news": heading, "class-text": text}
            lines = [label(words, kind, wrap=True) for kind, words in kinds.items() if words]
            paragraphs.append(column(*lines, gap=2))
        page = frame("", column(*paragraphs, STRETCH, gap=16, margins=(10, 12)))
        page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setWidget(page)
