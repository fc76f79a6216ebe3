"""The kinds of question. Each has its `answer`, likely `mistakes` with a reply to each, and a
`grade` that gives `Feedback`, or raises `Refused` for what is no answer yet and so no miss."""

from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.choice import ChoiceQuestion
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.asking.numbers import NumbersQuestion

Question = ChoiceQuestion | CardsQuestion | NumbersQuestion | MoveQuestion | DecisionQuestion
