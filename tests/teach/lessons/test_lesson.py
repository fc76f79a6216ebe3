import re
from pathlib import Path

import pytest

from feltwise.base.language import use
from feltwise.rules.actions import Raise
from feltwise.rules.cards import UNKNOWN, parse_cards
from feltwise.rules.errors import Refused
from feltwise.teach.lessons.facts import FACTS
from feltwise.teach.lessons.lesson import read_lesson
from feltwise.teach.lessons.scene import InvalidLesson
from tests.support.languages import Scripted

YOU = 2  # the seat on the button
FACING_A_BET = 'holes = "AhAd 9s8s"\nboard = "Kc8d3s6h2c"\npast = "call, call, check, bet 40, call"'


def task(answer, scene=FACING_A_BET, right="Yes."):
    text = f"""recap = "."
        [[scene]]\n{scene}
        [[scene.task]]\nask = "?"\nhints = "Think."\nright = "{right}"\n{answer}"""
    return read_lesson(text).tasks[0]


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ('amount = 70\nfact = "min_raise"', "the engine's min_raise is 80"),
        ('move = "raise 90"\nfact = "min_raise"', "the engine's min_raise is 80"),
        ('seat = "Ines"\nfact = "winner"', "the engine's winner is You"),
        ('choice = "Yes"\nfact = "may check"', "the engine's may check is No"),
        ('cards = "AhAd8d3sKs"\nfact = "five"', "the engine's five is"),
        ("amount = 80", "needs a fact"),
        ('amount = 80\nfact = "luck"', "no fact called 'luck'"),
        ('amount = 80\nfact = "min_raise"\nwrong.80 = "No."', "both right and wrong"),
        ('move = "check"', "may not check"),
        ('move = "call"\nbreaks = "MIN_RAISE"', "does not refuse"),
        ('move = "check"\nbreaks = "MIN_RAISE"', "does not refuse"),
        ('play = "call"\nmove = "check"', "not the learner's turn"),
        ('move = "dance"', "'dance' is no action"),
        ('move = "raise"', "'raise' is no action"),
        ('move = "call"\nwrong = "No."', "'wrong' cannot be text in quotes"),
        ('amount = 80\nfact = "min_raise 4"', "takes nothing after its name"),
        ('seat = "Ines"\nfact = "posts"', "takes a word after its name"),
        ('move = "call"\nhint = "Typo."', "no key called 'hint'"),
        ('move = "call"\namount = 3', "exactly one of"),
        ('move = "call"\nsay = ["a", "b", "c", "d"]', "at most 3 lines"),
        ('decision = "call"\nwrong.call = "No."', "both right and wrong"),
        ('decision = "call"\nwrong."raise 50" = "No."', "least you may raise"),
        ('move = "call"\nalso.fold = "Fine."', "Only a decision"),
        ('move = "call"\npoint = "Inez"', "nothing called 'Inez' to point at"),
        ('move = "call"\ncontrols = "check"', "no control called 'check'"),
        ('move = "call"\ngrid = "AKs"\nmarked = "AK"', "no cell called 'AK'"),
        ('picture = "AsKs"\ncards = "Ks"\nfact = "highest"', "the engine's highest is As"),
        ('picture = "AsAs"\nchoice = "Yes"', "repeats a card"),
        ('picture = "As"\ncaptions = ["a", "b"]\nchoice = "Yes"', "a caption to every row"),
        ('move = "call"\n[practice]\ntopic = "luck"', "The practice: 'luck' is missing"),
        ('move = "call"\n[practice]\ntopic = "push-fold"\ngame = "omaha"', "not played in"),
        ('move = "call"\n[practice]\nspot = { you = "BB", against = "BB" }', "different seats"),
        ("move = ", "The file: Invalid value"),
        ('move = "call"\nwrong.fold = 5', "Task 1: Write the reply to fold as text"),
        ('move = "call"\nwrong.2.5 = "No."', "with a point in it needs quotes"),
        ('move = "call"\nsay = [["a"]]', "each line as text in quotes"),
        ('move = "call"\nsay = "{won Bob}"', "No player is called Bob"),
        ('move = "call"\nsay = "{best Bob}"', "No player is called Bob"),
        ('move = "call"\n[[scene]]\n[scene.task]', "Task 2: The heading of a task takes double"),
    ],
)
def test_a_lesson_that_disagrees_with_the_engine_does_not_load(answer, complaint):
    with pytest.raises(InvalidLesson, match=complaint):
        task(answer)


@pytest.mark.parametrize(
    ("scene", "complaint"),
    [
        ('holes = ["AhAd"]', "'holes' cannot be a list"),
        ('holes = "Ah Ad"', "2 cards with no space"),
        ('big_blind = "20"', "'big_blind' cannot be text in quotes"),
        ('button = "Kofy"', "No player is called Kofy"),
        ('face_up = "Inez"', "No player is called Inez"),
        ('past = "post, post"', "Nothing is left to post"),
    ],
)
def test_a_slip_in_a_scene_is_named(scene, complaint):
    with pytest.raises(InvalidLesson, match=complaint):
        task('move = "call"', scene)


def test_a_raise_may_be_written_as_it_is_said():
    assert task('move = "raise to 80"').question.grade(Raise(YOU, 80)).right


def test_a_card_dealt_twice_does_not_load():
    with pytest.raises(InvalidLesson, match="repeats a card"):
        task('move = "call"', 'holes = "AhAd AhKd"\npast = "deal"')


def test_facts_fill_the_text():
    assert task('move = "call"', right="{call} for {best}").right == (
        "40 for pair of aces, king kicker"
    )


def test_an_illegal_move_is_answered_in_the_engine_s_words():
    feedback = task('move = "call"').question.grade(Raise(YOU, 50))
    assert feedback.illegal and not feedback.right
    assert feedback.reason == "The least you may raise to is 80: the bet of 40, plus 40."


def test_all_in_and_a_raise_of_every_chip_are_one_move():
    assert task('move = "all-in"').question.grade(Raise(YOU, 990)).right


@pytest.mark.parametrize("typed", ["990", " 990 ", "0.99k", "990.0"])
def test_an_amount_is_read_as_people_type_it(typed):
    question = task('amount = 990\nfact = "max_raise"').question
    assert question.grade(question.read([typed])).right


def test_a_percentage_may_have_its_sign():
    question = task('amount = 27\nfact = "break_even"').question
    assert question.grade(question.read(["27 %"])).right


def test_what_is_not_an_amount_is_named():
    with pytest.raises(Refused, match="'lots' is not an amount"):
        task('amount = 990\nfact = "max_raise"').question.read(["lots"])


def test_any_equally_good_five_will_do():
    scene = 'holes = "9h9d"\nboard = "8c7d6s5h2c"\npast = "check down"'
    question = task('cards = "9h8c7d6s5h"\nfact = "five"', scene).question
    assert question.grade(parse_cards("9d8c7d6s5h")).right
    assert "pair of nines" in question.grade(parse_cards("9d9h8c7d6s")).reason


def test_only_the_hands_laid_face_up_are_seen():
    scene = task('move = "call"', FACING_A_BET + '\nface_up = "Ines"').scene
    holes = dict(zip(scene.table.names, scene.view(scene.hand).hand.holes, strict=True))
    assert holes["Ines"] == parse_cards("9s8s")
    assert holes["Kofi"] == (UNKNOWN, UNKNOWN)


def test_a_decision_offers_only_what_is_named_and_several_may_be_right():
    asked = task('decision = ["raise 120", "call"]\nalso.call = "Slow."\nwrong.fold = "Aces!"')
    options = asked.question.options
    assert [*options.values()] == ["Fold", "Call 40", "Raise to 120"]
    replies = [asked.question.grade(each)[:2] for each in options]
    assert replies == [(False, "Aces!"), (True, "Slow."), (True, "")]
    assert asked.after.hand.bets[YOU] == 120


@pytest.mark.parametrize(
    ("shown", "fact", "truth"),
    [
        ('picture = "deck"', "count", "52"),
        ('picture = "deck"', "count red", "26"),
        ('picture = ["Kh2c", "Ks??"]', "matching K", "K♥ K♠"),
        ('picture = "Kh2c9d"', "lowest", "2♣"),
        ('picture = "2h5h9dJdKh"', "row_flush 1", "No"),
        ('picture = "2h5h9hJhKhKd"', "row_category 1", "Flush"),
        ('picture = ["Ks", "Ad"]\ncaptions = ["Mei", "Omar"]', "row_winner", "Omar"),
        ('picture = ["Ks", "Kd"]\ncaptions = ["Mei", "Omar"]', "row_winner", "They tie"),
        ('grid = { raise = "QQ+", call = "AKs" }', "in_grid AKs", "Yes"),
        ('grid_after = "22+"', "grid_share", "6"),
        ("", "combos AK", "16"),
    ],
)
def test_the_facts_of_a_picture_or_a_grid(shown, fact, truth):
    assert task(f'choice = "Yes"\n{shown}', right=f"{{{fact}}}").right == truth


def test_steps_that_only_tell_and_tasks_that_only_tests_ask():
    lesson = read_lesson("""recap = "."
        [[scene]]
        picture = "As2d"
        task = [{ say = "Look." }]
        [[scene]]
        test_only = true
        picture = "Ks3d"
        task = [{ ask = "Higher?", cards = "Ks", fact = "highest", right = "Yes." }]""")
    assert [step.say for step in lesson.steps] == [("Look.",)] and not lesson.tasks
    assert [each.test for each in lesson.test] == ["Higher?"]


def test_a_translation_changes_the_words_and_no_answer():
    use(Scripted({"Yes": "YES", "No": "NO", "{call} it is": "{call} IT IS"}))
    asked = task('choice = "No"\nfact = "may check"\nwrong.Yes = "."', right="{call} it is")
    assert (asked.right, [*asked.question.options.values()]) == ("40 IT IS", ["NO", "YES"])
    assert asked.question.grade("No").right


def test_the_manual_s_example_loads_and_it_lists_every_fact():
    manual = (Path(__file__).parents[3] / "docs/reference/lesson-files.md").read_text("utf-8")
    (example,) = read_lesson(manual.split("```toml")[1].split("```")[0]).tasks
    assert example.right == "Yes: 40, and 40 again."
    facts = manual.split("## Facts")[1].split("##")[0]
    assert set(re.findall(r"`(\w+)", facts)) >= FACTS
