"""Putting the app, and Qt's own dialogs and dates, into a person's language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from feltwise.base import language
from feltwise.base.language import ENGLISH, Language
from feltwise.control.settings import Settings
from feltwise.profile import Profile
from feltwise.words.languages import language_for


def language_wanted(chosen: str) -> Language:
    return language_for(chosen, QLocale.system().uiLanguages())


def speak_to(profile: Profile) -> None:
    """Before it is opened, which may find trouble to tell of."""
    speak(Settings(profile.settings).now.language)


def speak(chosen: str) -> None:
    wanted, application = language_wanted(chosen), QCoreApplication.instance()
    assert application
    language.use(wanted)
    system, own = QLocale.system(), QLocale(wanted.notation.locale)
    QLocale.setDefault(system if wanted is ENGLISH and system.language() == own.language() else own)
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.setParent(None)
    if wanted is not ENGLISH:
        (translator := qt_catalogue(wanted)).setParent(application)
        application.installTranslator(translator)


def qt_catalogue(wanted: Language) -> QTranslator:
    """Empty where Qt has none."""
    translator, folder = QTranslator(), QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    translator.load(f"qtbase_{wanted.code}", folder)
    return translator
