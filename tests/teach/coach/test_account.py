from dataclasses import replace

from feltwise.bots.advice import Decision
from feltwise.rules.actions import Call, Raise
from feltwise.teach.coach.account import BotAccount, account
from feltwise.words.voice import Voice
from tests.support.advice import advice
from tests.support.seat import rigged
from tests.support.sittings import folding, played_out


def told(in_character=False, level="regular", kept=True, share=1, style="loose", **figures):
    """The person raises, and the bot calls with seven-two."""
    sitting = rigged(stacks=[1_000] * 2, holes="AsAd 7c2d")
    sitting = sitting.after(Raise(sitting.seat, 50))
    hand, bot = sitting.hand, sitting.hand.to_act
    decision = Decision(Call(bot), advice(hand, **figures), share, in_character)
    sitting = played_out(sitting.after(decision.action), folding)
    table = sitting.game.table
    table = table.with_player(1, replace(table.chairs[1], level=level, style=style))
    remembered = BotAccount(table, sitting.steps, {len(hand.events): decision} if kept else {})
    return account(remembered, bot, Voice(["Gus", "Me"], you=sitting.seat))


def test_a_bot_owns_up_to_its_temperament():
    first, *_ = told(True, "novice", choices={"fold": (1, 0), "call": (0, -20)}, equity=0.25)
    assert (first.title, first.text) == (
        "Pre-flop: call 40",
        "Seven-two offsuit wins about 25% against your likely range, where a call needs 40%. "
        "Folding is the usual play, but Gus hates to fold.",
    )


def test_a_better_player_says_that_it_was_close():
    first, _ = told(True, "expert", choices={"fold": (1, 0), "call": (0, -1)})
    assert first.text.endswith("but it is close, and Gus is a shade loose.")


def test_a_trapper_says_that_it_lies_in_wait():
    choices = {"call": (0, 20), "raise 150": (1, 25)}
    first, *_ = told(True, "novice", style="trapper", choices=choices)
    assert first.text.endswith("but Gus likes to lie in wait.")


def test_how_often_a_bot_plays_a_hand_that_way_counts_its_style():
    first, _ = told(share=0.6, choices={"fold": (0.7, 0), "call": (0.3, 0)})
    assert first.text.endswith("Gus plays it this way about 60% of the time.")


def test_a_novice_gives_its_own_mistaken_view():
    choices = {"fold": (0.6, 0), "call": (0.4, 1)}
    first, *_, last = told(level="novice", share=0.4, choices=choices, equity=0.41, widths={1: 1.0})
    assert "about 41% against a random hand" in first.text
    assert first.text.endswith("Gus plays it this way about 40% of the time.")
    assert last.text.startswith("Gus is a novice")


def test_no_reason_is_made_up_afterwards():
    first, _ = told(kept=False, choices={"call": (1, 0)})
    assert first.text.startswith("The reason was not kept")
