"""Checks of what a package must hold: Qt's plugins, the resources, the compiled kernels."""

import sys
import wave
from itertools import product
from pathlib import Path

from PySide6.QtCore import QPluginLoader
from PySide6.QtGui import QFontInfo, QIcon, QImageReader, QRawFont

from feltwise.base.language import APP, ENGLISH, LESSONS, REFERENCE
from feltwise.bots.advice import Basis
from feltwise.bots.arena.match import Match
from feltwise.bots.arena.names import named
from feltwise.bots.arena.results import play_match
from feltwise.bots.house.bot import HouseBot
from feltwise.bots.house.sources.blueprint import DEPTHS, SEATS, Blueprint, table_name
from feltwise.bots.protocol import Turn
from feltwise.cli.self_test.waiting import require, wait_until
from feltwise.odds.equity import equity
from feltwise.odds.range_text import parse_player
from feltwise.profile import Profile
from feltwise.rules.dealer import play, start
from feltwise.rules.seat_view import SeatView
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM, PLAYED, VARIANTS
from feltwise.solver.flop_values import flop_values
from feltwise.solver.starting_classes import starting_classes
from feltwise.teach.handouts.handout import Handout, Sheet
from feltwise.ui import theme
from feltwise.ui.panels.printing.document import pages_of, pdf_of, save_pdf
from feltwise.ui.shell.about import notices
from feltwise.ui.shell.speaking import qt_catalogue
from feltwise.ui.table.sounds import sound_effects
from feltwise.words.languages import language_for, language_names
from feltwise.words.numbers import percent

_WINDOW_PLUGIN = {"win32": "qwindows", "darwin": "libqcocoa"}.get(sys.platform, "libqxcb")


def desktop() -> str:
    """The other checks need no screen, so they would not miss it."""
    plugin = QPluginLoader(f"platforms/{_WINDOW_PLUGIN}")
    require(plugin.load(), f"{_WINDOW_PLUGIN}: {plugin.errorString()}")
    return "Qt's window plugin loads"


def fonts() -> str:
    paths = _files("fonts", "*.otf")
    for path in paths:
        require(QRawFont(str(path), 13).isValid(), f"{path.name} cannot be read")
    family = QFontInfo(theme.font()).family()
    require(family == theme.font().family(), f"text is set in {family}")
    return f"{len(paths)} loaded"


def icons() -> str:
    paths = _files("icons", "*.svg")
    for path in paths:
        drawn = QImageReader(str(path)).read(), QIcon(str(path)).pixmap(32)
        require(not any(each.isNull() for each in drawn), f"{path.name} cannot be drawn")
    return f"{len(paths)} drawn"


def sounds() -> str:
    effects = sound_effects()
    from PySide6.QtMultimedia import QSoundEffect  # the table does without it; a package must not

    paths = _files("sounds", "*.wav")
    for path in paths:
        with wave.open(str(path)) as sound:
            size = sound.getnframes() * sound.getnchannels() * sound.getsampwidth()
            require(0 < size == len(sound.readframes(size)), f"{path.name} is cut short")
    loading = QSoundEffect.Status.Loading
    wait_until(lambda: all(e.status() != loading for e in effects.values()), "they never load")
    for name, effect in effects.items():
        require(effect.isLoaded(), f"Qt cannot load {name}")
    return f"{len(paths)} " + ("ready to play" if effects else "read; there is no audio device")


def licences() -> str:
    return f"{len(notices())} read"


def languages() -> str:
    """Each has its words, its marks for numbers, and Qt's words for Qt's dialogs."""
    codes = language_names()
    for each in (language_for(code, []) for code in codes if code != ENGLISH.code):
        whole = each.glossary and all(map(each.catalogue, (APP, LESSONS, REFERENCE)))
        require(whole, f"{each.code} lacks a catalogue")
        require(not qt_catalogue(each).isEmpty(), f"Qt has no catalogue for {each.code}")
    return ", ".join(codes)


def odds() -> str:
    """Aces against kings of the other two suits is a published figure."""
    exact = equity(HOLDEM, [parse_player(cards, HOLDEM) for cards in ("AsAh", "KdKc")]).equity[0]
    require(round(exact, 4) == 0.8126, f"aces beat kings {percent(exact, 2)} of the time")
    for variant in VARIANTS.values():
        share = equity(variant, [parse_player("random", variant)] * 2, trials=20_000).equity[0]
        require(abs(share - 0.5) < 0.02, f"a random {variant.name} hand wins {percent(share, 1)}")
    return f"aces beat kings {percent(exact, 2)} of the time"


def bots() -> str:
    """Every trained table, and then the solvers, in a hand that goes to the river."""
    tables = 0
    for variant in PLAYED.values():
        classes = len(starting_classes(variant).frequency)
        require(flop_values(variant).slopes.shape[1] == classes, f"{variant.name} has no values")
        for table in product(SEATS[variant], DEPTHS[variant]):
            blueprint = Blueprint(name := table_name(variant, *table))
            whole = blueprint.values.shape == blueprint.shares.shape
            require(whole and blueprint.shares.shape[1] == classes, f"{name} is cut short")
            tables += 1
    hand = start(Setup(variant=HOLDEM, stacks=(200, 200), min_bet=2, blinds=(2, 1)), HOLDEM.deck)
    while hand.legal and (seat := hand.to_act) is not None:
        advice = HouseBot("quick-expert").advise(Turn(SeatView.of(hand, seat)))
        hand, _ = play(hand, hand.check_or_call(seat))
    require(advice.basis is Basis.SOLVED, "the river was not solved")
    return f"{tables} blueprints loaded, and a river solved"


def arena() -> str:
    """Its processes start as the packaged program itself, which must know them."""
    results = play_match(Match((named("always-shove"), named("tight-passive")), hands=20), jobs=1)
    require(results.hands == 20, f"{results.hands} hands of 20 were played")
    return "a match played in another process"


def cheat_sheet(profile: Profile) -> str:
    for sheet in Sheet:
        path = profile.folder / f"{sheet.value}.pdf"
        save_pdf(pdf_of(sheet, pages_of(Handout(sheet, questions=2)), "a4"), path, profile)
        pdf = path.read_bytes()
        require(pdf.startswith(b"%PDF") and b"/FontFile" in pdf, f"{path.name} has no text")
    return f"{len(Sheet)} PDFs written"


def _files(folder: str, pattern: str) -> list[Path]:
    paths = sorted((theme.RESOURCES / folder).glob(pattern))
    require(paths, f"there are no {folder}")
    return paths
