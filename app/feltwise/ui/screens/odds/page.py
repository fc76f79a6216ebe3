"""The calculators, each a tab of Study."""

from feltwise.control.context import Context
from feltwise.ui.screens.odds.equity_tab import EquityTab
from feltwise.ui.screens.odds.icm_tab import IcmTab
from feltwise.ui.screens.odds.keys import OddsKeys
from feltwise.ui.widgets.layouts import column
from feltwise.ui.widgets.screen import Screen


class OddsPage(Screen):
    keys = OddsKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.equity = EquityTab()
        self.setLayout(column(self.equity, margins=(16, 2)))


class IcmPage(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.icm = IcmTab(context.routes)
        self.setLayout(column(self.icm, margins=(16, 2)))
