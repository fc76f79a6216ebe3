"""Questions and verdicts, for someone who cannot see the table."""

from feltwise.game.table import Table
from feltwise.rules.cards import UNKNOWN, cards_symbols
from feltwise.rules.hand import Hand
from feltwise.teach.drills.question import FiveCards, OneOf, Question, Verdict


def cards_on_show(table: Table, hand: Hand) -> str:
    hands = [*zip(table.names, hand.holes, strict=True)]
    seen = (each for each in (*hands, ("Board", hand.board)) if set(each[1]) - {UNKNOWN})
    return " ".join(f"{whose}: {cards_symbols(cards)}." for whose, cards in seen)


def question_read_out(question: Question) -> str:
    """All that the felt shows and the answer needs, with each number key beside what it picks."""
    task, hand = question.task, question.view.hand
    said = list(question.story)
    if isinstance(task, FiveCards):
        cards = [f"{key}: {cards_symbols([c])}" for key, c in enumerate(task.hole + task.board, 1)]
        own, board = cards[: len(task.hole)], cards[len(task.hole) :]
        said += [f"Yours, {'; '.join(own)}", f"Board, {'; '.join(board)}"]
    elif hand.board:
        said.append(cards_on_show(question.table, hand).removesuffix("."))
    if isinstance(task, OneOf) and question.story:
        said.insert(0, f"On the button: {question.table.seated[-1].name}")
    options = task.options.values() if isinstance(task, OneOf) else ()
    keys = [f"{key}: {option}." for key, option in enumerate(options, 1)]
    return " ".join([*(f"{each}." for each in said), question.text, *keys])


def verdict_read_out(question: Question, verdict: Verdict) -> str:
    reasons = (each.text for each in question.explanations)
    return " ".join(["Right." if verdict.right else "Missed.", verdict.text, *reasons])
