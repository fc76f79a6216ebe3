"""Each language that is offered is whole, and the checks that say so can fail."""

import re
from dataclasses import replace

import pytest

from feltwise.base.language import APP, ENGLISH_LETTERS, LESSONS, Language
from feltwise.words.languages import FOLDER
from tests.support.languages import OFFERED
from tools.languages import files
from tools.languages.checks import faults, mistranslated, translated, unfinished
from tools.languages.english import Message, domain_of, every_message, messages_in
from tools.languages.terms import Glossary

CALL = Message("", "Call {amount}")


@pytest.fixture(scope="module")
def english():
    return every_message()


@pytest.mark.parametrize("code", OFFERED)
def test_nothing_is_missing_stale_or_out_of_step(code, english):
    language = Language(code, FOLDER / code)
    glossary = Glossary(language)
    found = [*unfinished(language, english), *mistranslated(language, english), *glossary.gaps()]
    found = found or [*glossary.strayings(english)]
    assert not found, "\n".join(["`make messages` lists these too:", *found[:40]])


@pytest.mark.parametrize("code", OFFERED)
def test_a_lessons_list_of_ranks_has_the_letters_that_are_on_the_cards(code, english):
    """The app changes a letter only beside a suit or a hyphen. The rest are the translator's."""
    language = Language(code, FOLDER / code)
    letters = str.maketrans(ENGLISH_LETTERS, language.card_letters)
    rank = r"(?:10|[2-9JQKA])\b(?![♣♦♥♠-])"
    lists = [
        (ranks.translate(letters), forms[0])
        for name, message, forms in translated(language, english)
        for ranks in re.findall(rf"\b{rank}(?:,? {rank}){{2,}}", message.english)
        if domain_of(name) != APP and re.search("[JQKA]", ranks)
    ]
    assert lists
    assert not [(ranks, text) for ranks, text in lists if ranks not in text]


def test_each_kind_of_message_is_extracted():
    source = """
# Translators: a note.
A = N_("One"), NC_("seat", "Two")
def f(x): return _("Three"), _(x), plural("{count} hand", "{count} hands", x)
"""
    assert [(it.context, it.english, it.plural, it.note) for it in messages_in(source)] == [
        *(("", "One", "", "a note."), ("seat", "Two", "", "a note."), ("", "Three", "", "")),
        ("", "{count} hand", "{count} hands", ""),
    ]


def test_a_new_language_is_a_folder_and_changed_english_is_missing_and_stale(tmp_path):
    files.start(folder := tmp_path / "it")
    files.write(folder / "app-a.po", [CALL], {CALL.key: ("Chiama {amount}",)})
    assert Language("it", folder).text("", CALL.english).format(amount=5) == "Chiama 5"
    assert not [*unfinished(Language("it", folder), {"app-a": [CALL]})]

    changed = {"app-a": [replace(CALL, english="Call for {amount}")]}
    told = ["app-a: missing: 'Call for {amount}'", "app-a: stale: 'Call {amount}'"]
    assert [*unfinished(Language("it", folder), changed)] == told
    files.update(folder, {"app-b": [CALL]})
    assert not [*unfinished(Language("it", folder), {"app-b": [CALL]})]


@pytest.mark.parametrize(
    ("domain", "english", "translation", "fault"),
    [
        (APP, "Call {amount}", "Calle", "{amount} is left out"),
        (APP, "Call {amount}", "Calle {amount} {betrag}", "there is no slot {betrag}"),
        (APP, "Call {amount}", "Calle {amount", "a brace is not closed"),
        (APP, "&Game", "Spiel", "the & of a menu's key differs"),
        (APP, "<b>Pot</b>", "Pot", "the tags differ"),
        (LESSONS, "It is {call}.", "Es sind {pot}.", "the facts in braces differ"),
        (LESSONS, "The Q♠.", "Die D♠.", "the cards differ: keep the English letters"),
        (LESSONS, "Pay 1,500.", "Zahle 1.500.", "keep the figures as the English has them: 1,500"),
        (LESSONS, "A *pot*.", "Ein Pot.", "the asterisks differ"),
    ],
)
def test_each_kind_of_fault_is_found(domain, english, translation, fault):
    assert [*faults(domain, Message("", english), [translation], 2)] == [fault]
    assert not [*faults(domain, Message("", english), [english], 2)]


@pytest.mark.parametrize(
    ("domain", "message", "translation", "fault"),
    [
        (APP, Message("", "You bet."), "Deine Wette.", "Bet is Bet, and never Wette"),
        (APP, Message("", "Bankroll"), "Guthaben", "Bankroll is Bankroll"),
        (LESSONS, Message("deck", "A *deck*."), "Ein *Ding*.", "*Deck* must be taught here"),
        (LESSONS, Message("deck", "Look."), "Ein Bluff.", "'Bluff' (Bluff) is not taught until"),
    ],
)
def test_a_term_that_is_not_kept_to_is_found(domain, message, translation, fault):
    (found,) = Glossary(Language("de", FOLDER / "de")).faults(domain, message, [translation])
    assert found.startswith(fault)
