"""A worksheet's questions: drills, taken from each topic in turn, from easy to hard."""

from random import Random
from threading import Event

from feltwise.base.language import _
from feltwise.base.work import stop_if
from feltwise.rules.errors import Refused
from feltwise.rules.variants import HOLDEM
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.drills.drill import Drill
from feltwise.teach.drills.mastery import DrillSeed
from feltwise.teach.drills.topic import LEVELS
from feltwise.teach.handouts.handout import QUESTIONS, Handout


def deal_worksheet(handout: Handout, cancel: Event | None = None) -> list[Drill]:
    """The same seed deals the same. A topic that the game lacks is asked in its own game. Raises
    `Refused`, or `Cancelled`."""
    if handout.questions not in QUESTIONS:
        text = _("A worksheet has {least} to {most} questions.")
        raise Refused(text.format(least=QUESTIONS[0], most=QUESTIONS[-1]))
    game, luck = (handout.game or HOLDEM).card_game, Random(handout.seed)
    keys = handout.topics or [key for key, topic in DRILLS.items() if game in topic.games]
    drills, last = [], dict[str, str]()
    for number in range(handout.questions):
        stop_if(cancel)
        topic = DRILLS[keys[number % len(keys)]]
        variant = game if game in topic.games else topic.games[0]
        cases = list(topic.cases_near(len(LEVELS) * number // handout.questions, variant))
        last[topic.key] = case = luck.choice(
            [c for c in cases if c != last.get(topic.key)] or cases
        )
        drills.append(DrillSeed(topic.key, case, variant, luck.getrandbits(64)).drill())
    return drills
