from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from hypothesis import given
from hypothesis import strategies as st

from feltwise.base.catalogue import HEADER, read_catalogue
from feltwise.base.language import _, capitalised, use
from feltwise.words.numbers import listed, plural
from feltwise.words.voice import Voice
from tests.support.languages import Scripted, speak

TEXTS = st.text(' ab"\\\n\t#é♠{}', min_size=1, max_size=90)


@given(st.dictionaries(st.tuples(st.just("") | TEXTS, TEXTS), TEXTS), st.sampled_from([0, 20]))
def test_what_babel_writes_is_read_back(messages, width):
    catalogue, written = Catalog("de"), BytesIO()
    for (context, english), german in messages.items():
        catalogue.add(english, german, context=context or None)
    catalogue.add(("x", "xs"), ("y", "ys"))
    catalogue.add("doubtful", "unsicher", flags=["fuzzy"])
    catalogue.add("untranslated", "")
    write_po(written, catalogue, width=width)
    read = read_catalogue(written.getvalue().decode())
    assert "Language: de" in read.pop(HEADER)[0]
    assert read == {key: (it,) for key, it in messages.items()} | {("", "x"): ("y", "ys")}


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Du hast {hand:acc}.", "Du hast einen Flush."),
        ("{hand:^} gewinnt.", "Ein Flush gewinnt."),
        ("{hand:m?Er/Sie} ist {hand:dat}.", "Er ist ein Flush."),
        ("{hand:f?Sie/Er}: {hand:^acc}", "Er: Einen Flush"),
    ],
)
def test_a_phrase_brings_its_grammar_to_a_sentence(written, shown):
    use(Scripted({"a flush": "ein Flush|acc=einen Flush|m", "It is {hand}": written}))
    assert _("a flush") == "ein Flush"
    assert _("It is {hand}").format(hand=_("a flush")) == shown


def test_forms_last_through_a_capital_and_a_list_and_a_name_is_only_text():
    use(Scripted({"you": "du|acc=dich", "against {who}": "gegen {who:acc}"}))
    against = _("against {who}")
    assert against.format(who=capitalised(_("you"))) == "gegen Dich"
    assert against.format(who=listed(["{x}|acc=y", _("you")])) == "gegen {x}|acc=y and dich"


def test_a_verb_can_agree_with_a_list_that_has_the_reader_in_it():
    use(Scripted({"You": "Vous", "{names} tie": "{names} {names:you?partagez/partagent}"}))
    voice = Voice(["Mei", "Omar", "Ines"], you=2)
    told = [voice.say_of_all(seats, "", "", _("{names} tie")) for seats in ([0, 1], [0, 2])]
    assert told == ["Mei and Omar partagent", "Vous and Mei partagez"]


def test_a_word_contracts_with_what_fills_the_slot_after_it():
    use(Scripted({"Of {it}": "De {it}"}, contractions={r"de le\b": "du"}))
    told = [_("Of {it}").format(it=each) for each in ("le flop", "la river", "leila")]
    assert told == ["Du flop", "De la river", "De leila"]


def test_a_singular_that_hides_its_count_is_only_for_one():
    french = {HEADER: "Plural-Forms: nplurals=2; plural=n > 1;"}
    use(spoken := Scripted({"a hand": ("une main", "{count} mains")}))
    spoken.catalogue("app").update({key: (it,) for key, it in french.items()})
    told = [plural("a hand", "{count} hands", count) for count in (0, 1, 2)]
    assert told == ["0 mains", "une main", "2 mains"]


@pytest.mark.parametrize(("code", "told"), [("pt_BR", "0 mãos|1 mão"), ("fr", "0 main|1 main")])
def test_a_language_says_whether_zero_is_plural(code, told):
    speak(code)
    assert [plural("{count} hand", "{count} hands", n) for n in (0, 1)] == told.split("|")
