"""Filling a transcript from a source that is exact about amounts, and loose about verbs."""

from feltwise.records.formats.posts import posted_setup
from feltwise.records.formats.transcript import LoggedAction, Transcript, Verb
from feltwise.rules.cards import Cards
from feltwise.rules.setup import MAX_SEATS


def button_by_blinds(text: Transcript, small_acts_first: bool = False) -> int:
    """The chair before the first blind, which may be empty. Heads-up it is the small blind's,
    unless that player acts first after the flop."""
    blinds = [post for post in text.posts if post.verb in (Verb.SMALL_BLIND, Verb.BIG_BLIND)]
    if not blinds:
        return max(text.names, default=0)
    chair = text.chairs[blinds[0].name]
    if len(text.dealt_in) == 2 and blinds[0].verb is Verb.SMALL_BLIND and not small_acts_first:
        return chair
    return (chair - 1) % MAX_SEATS


class Wagers:
    """Make it once the transcript has its button, its posts and all who were dealt in."""

    def __init__(self, text: Transcript) -> None:
        setup = posted_setup(text)
        text.trims_bets = True
        self._text, self.price = text, setup.price
        self.bets = dict.fromkeys(text.players, 0)  # on this street
        self.behind = dict(zip(text.players, setup.stacks, strict=True))
        for post in setup.forced_bets:
            name = text.players[post.seat]
            self.behind[name] -= post.chips
            self.bets[name] += post.chips * post.kind.live

    def call(self, line: int, name: str, total: int) -> None:
        verb = Verb.CHECK if total == self.bets[name] else Verb.CALL
        self._text.log(LoggedAction(line, name, verb, self._put_in(name, total)))

    def bet(self, line: int, name: str, total: int) -> None:
        """Or raise; or call, as an all-in for no more than the price does."""
        if total <= self.price and total - self.bets[name] == self.behind[name]:
            return self.call(line, name, total)
        self._put_in(name, total)
        self._text.log(LoggedAction(line, name, Verb.RAISE if self.price else Verb.BET, total))
        self.price = total
        return None

    def deal(self, line: int, cards: Cards) -> None:
        text = self._text
        if not (self.price or text.actions):  # a bomb pot: nobody is asked before the flop
            able = [name for name, chips in self.behind.items() if chips]
            for name in able if len(able) > 1 else ():
                text.log(LoggedAction(line, name, Verb.CHECK, absent=True))
        text.log(LoggedAction(line, "", Verb.BOARD, cards=cards))
        self.price, self.bets = 0, dict.fromkeys(self.bets, 0)

    def _put_in(self, name: str, total: int) -> int:
        added, self.bets[name] = total - self.bets[name], total
        self.behind[name] -= added
        return added
