"""The Odds page of the lobby."""

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.ui.screens.odds.equity_tab import EquityTab
from feltwise.ui.screens.odds.icm_tab import IcmTab
from feltwise.ui.screens.odds.keys import OddsKeys
from feltwise.ui.widgets.layouts import column
from feltwise.ui.widgets.screen import Screen, page_tabs
from feltwise.ui.widgets.scroller import Scroller


class OddsPage(Screen):
    keys = OddsKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.equity, self.icm = EquityTab(), IcmTab(context.routes)
        tabs = {_("Equity"): Scroller(self.equity), _("Tournament value (ICM)"): Scroller(self.icm)}
        self.tabs = page_tabs(_("Calculators"), tabs)
        self.setLayout(column(self.tabs, margins=(16, 4)))
