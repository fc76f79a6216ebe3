"""Making the window over, for another person or in another language."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.routes import Switch
from feltwise.profile import Profile
from feltwise.rules.errors import Refused
from feltwise.ui.screens.settings.form import SettingsForm
from feltwise.ui.shell.speaking import speak, speak_to
from feltwise.ui.widgets.dialogs import tell
from feltwise.ui.widgets.job_dialog import JobDialog

if TYPE_CHECKING:
    from feltwise.ui.shell.window import Window


def switch_profile(window: "Window", switch: Switch) -> None:
    _once_free(window, partial(_switch, window, switch))


def switch_language(window: "Window") -> None:
    """Every screen is made again, so a game in progress waits in the lobby."""
    _once_free(window, partial(_change_language, window))


def _once_free(window: "Window", switch: Callable[[], None]) -> None:
    if running := [each for each in window.findChildren(JobDialog) if not each.result()]:
        text = _("{work} is still going on. Let it finish, or cancel it, and then switch.")
        tell(window, _("One moment"), text.format(work=running[0].windowTitle()))
    else:
        window.not_saving.before_switching(switch)


def _switch(window: "Window", switch: Switch) -> None:
    try:
        profile = switch.choose()
    except Refused as refusal:
        tell(window, _("Nothing was changed"), str(refusal))
        return
    if profile != window.context.profile:  # as it is after a double click
        window.afresh(partial(_hand_to, window, profile))
        window.switched.emit()
        window.report_notices()
    switch.then()


def _hand_to(window: "Window", profile: Profile) -> None:
    old = window.context
    old.close()
    old.room.hear_the_last()
    old.grader.deleteLater()
    old.watcher.deleteLater()
    for dialog in window.findChildren(QDialog):  # whose answers would be the wrong person's
        if dialog.isVisible():
            dialog.reject()
    old.profiles.note_opened(profile)
    speak_to(profile)
    new = Context.open(profile, old.profiles)
    window.take_up(replace(new, routes=old.routes, make_bot=old.make_bot))


def _change_language(window: "Window") -> None:
    def speak_anew() -> None:
        speak(window.settings.now.language)
        window.put_up_bars()

    choosing = any(each.isVisible() for each in window.findChildren(SettingsForm))
    for dialog in window.findChildren(QDialog):
        if dialog.isVisible() and dialog.findChild(SettingsForm):
            dialog.reject()
    window.afresh(speak_anew)
    if choosing:
        window.open_settings()
        if form := window.lobby.findChild(SettingsForm):
            form.language.setFocus()
