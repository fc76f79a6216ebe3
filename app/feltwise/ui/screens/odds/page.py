"""The Odds page of the lobby."""

from PySide6.QtWidgets import QTabWidget

from feltwise.control.context import Context
from feltwise.ui.screens.odds.equity_tab import EquityTab
from feltwise.ui.screens.odds.icm_tab import IcmTab
from feltwise.ui.screens.odds.keys import OddsKeys
from feltwise.ui.widgets.layouts import column
from feltwise.ui.widgets.screen import Screen
from feltwise.ui.widgets.scroller import Scroller


class OddsPage(Screen):
    keys = OddsKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.equity, self.icm, self.tabs = (
            EquityTab(),
            IcmTab(context.routes),
            QTabWidget(),
        )
        self.tabs.tabBar().setProperty("kind", "page-tabs")
        self.tabs.tabBar().setAccessibleName("Calculators")
        self.tabs.addTab(Scroller(self.equity), "Equity")
        self.tabs.addTab(Scroller(self.icm), "Tournament value (ICM)")
        self.setLayout(column(self.tabs, margins=(16, 4)))
