"""One hand of a log, as a transcript."""

import re
from collections import Counter
from decimal import Decimal

from feltwise.base.language import _
from feltwise.game.stakes import Stakes
from feltwise.records.formats.limits import MAX_LABEL
from feltwise.records.formats.pokernow.entries import (
    AMOUNT,
    OF_A_PLAYER,
    OWN_CARDS,
    PLAYER,
    Amount,
    Other,
    Told,
    player_id,
    player_name,
    read_cards,
    told,
)
from feltwise.records.formats.pokernow.games import LoggedGame
from feltwise.records.formats.pokernow.hands import LoggedHand
from feltwise.records.formats.transcript import (
    POSTS,
    BadLine,
    LoggedAction,
    Payment,
    Transcript,
    Verb,
)
from feltwise.records.formats.variant_names import variant_named
from feltwise.records.formats.wagers import Wagers, button_by_blinds
from feltwise.records.identity import identity_by_number
from feltwise.records.record import Flaw, Unreadable, not_played
from feltwise.records.units import Units, written_amount
from feltwise.rules.cards import Cards
from feltwise.rules.errors import Refused
from feltwise.rules.variants import HOLDEM

POKERNOW = "PokerNow"

_STREET = re.compile(r"(?:flop|turn|river)(?: \((\w+) (run|board)\))?:[^[]*+\[([^]]+)\]", re.I)
_UNCALLED = re.compile(rf"Uncalled bet of {AMOUNT} returned to {PLAYER}")
_BEFORE_OMAHA = "", "Texas Hold'em"  # when the site had one game, and no limit to name
_WAGERS = frozenset((Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET))
_FORCED = POSTS | {Other.BOMB}

_Step = tuple[int, str, Told]  # its line, and the player's name or none for the board


class Transcriber:
    def __init__(self, hand: LoggedHand, game: LoggedGame, big_blind: Amount) -> None:
        """`big_blind` is the last one set or posted, for a hand in which nobody posts it whole."""
        self._hand, self._game, self.big_blind = hand, game, big_blind
        players = [player for _chair, player, _stack in hand.seats]
        names = [player_name(player)[:MAX_LABEL] for player in players]
        self.names = {
            player: name if names.count(name) == 1 else player[-MAX_LABEL:]
            for player, name in zip(players, names, strict=True)
        }
        self.own_cards: Cards = ()
        self.may_have_saved: list[str] = []
        self._steps: list[_Step] = []
        self._later_boards: dict[str, list[LoggedAction]] = {"second": [], "third": []}
        self._payments: dict[int, str] = {}  # their words, by line
        self._own_line = 0
        self.doubt: BadLine | None = None  # the first entry that is not understood

    def transcript(self) -> Transcript:
        hand = self._hand
        if not hand.number:
            raise Unreadable(_("The hand is cut short: the log lacks its start."), Flaw.CUT_SHORT)
        game = hand.game.strip(" ()-")
        variant = HOLDEM if game in _BEFORE_OMAHA else variant_named(game)
        if not hand.seats:
            cause = _("The log does not give the players' stacks for this hand.")
            raise Unreadable(cause, Flaw.MALFORMED if hand.ended else Flaw.CUT_SHORT)
        self._read_entries()
        stacks = [written_amount(stack) for _chair, _player, stack in hand.seats]
        amounts = stacks + [step[2].amount for step in self._steps]
        units = Units(2 if Decimal in map(type, amounts) else 0)
        text = Transcript(
            variant,
            units,
            Stakes(),
            self._game.tournament,
            POKERNOW,
            str(hand.number),
            played_at=hand.played_at,
            dealt_in=set(self.names.values()),
            second_board=self._later_boards["second"],
            third_board=self._later_boards["third"],
            result_line=hand.line,
        )
        for place, ((chair, player, _stack), stack) in enumerate(
            zip(hand.seats, stacks, strict=True)
        ):
            text.seat(int(chair) - 1 if chair else place, self.names[player], units.chips(stack))
        text.known_as = self._identity()
        self._post(text)
        self._place_the_button(text)
        self._play(text)
        self._deal_to_the_saver(text)
        if not (hand.ended or text.collected):
            cause = _("The hand is cut short: the log stops before its end.")
            text.cut_short = BadLine(hand.line, cause, Flaw.CUT_SHORT)
        return text

    def _identity(self) -> int:
        """The same in every player's log, whenever it was saved."""
        hand = self._hand
        if hand.id:
            return identity_by_number(f"{POKERNOW} {hand.id}", ())
        second = int(hand.played_at.timestamp()) if hand.played_at else ""
        ids = list(map(player_id, self.names))
        return identity_by_number(f"{POKERNOW} {hand.number} {second}", ids)

    def _read_entries(self) -> None:
        for line, entry in self._hand.entries:
            try:
                self._read(line, entry)
            except Refused as cause:
                raise BadLine(line, cause) from None

    def _read(self, line: int, entry: str) -> None:
        if said := OF_A_PLAYER.match(entry):
            step = told(said[2])
            if step.verb is Other.UNKNOWN:
                cause = _("This entry is not understood: {entry}.").format(entry=repr(entry[:80]))
                self.doubt = self.doubt or BadLine(line, cause)
            elif step.verb is not Other.NOTHING:
                self._steps.append((line, self._name(said[1]), step))
                if step.verb is Other.PAYMENT:
                    self._payments[line] = f"{self._name(said[1])} {said[2]}"
        elif entry.startswith(OWN_CARDS):
            self._own_line, self.own_cards = line, read_cards(entry.removeprefix(OWN_CARDS))
        elif back := _UNCALLED.match(entry):
            step = Told(Other.RETURN, written_amount(back[1]))
            self._steps.append((line, self._name(back[2]), step))
        elif street := _STREET.match(entry):
            cards = read_cards(street[3])
            if not street[1]:
                self._steps.append((line, "", Told(Verb.BOARD, cards=cards)))
            elif street[2].lower() == "board" or street[1].lower() not in self._later_boards:
                raise not_played(_("double-board poker"))
            else:
                self._later_boards[street[1].lower()].append(
                    LoggedAction(line, "", Verb.BOARD, 0, cards)
                )

    def _name(self, player: str) -> str:
        """A player may take a new name, or sign in and get a new id, during the hand."""
        if name := self.names.get(player):
            return name
        for part in (player_id, player_name):
            same = [name for each, name in self.names.items() if part(each) == part(player)]
            if len(same) == 1:
                return same[0]
        cause = _("{name} was not dealt into this hand.")
        raise Unreadable(cause.format(name=player_name(player)[:MAX_LABEL]))

    def _post(self, text: Transcript) -> None:
        """The amount of a live blind takes in any that the player has posted already."""
        live, paid, blinds = Counter[str](), Counter[str](), dict[Verb, tuple[int, bool]]()
        for line, name, (verb, amount, *_rest) in self._steps:
            if verb not in _FORCED:
                continue
            chips = added = text.units.chips(amount)
            verb = verb if isinstance(verb, Verb) else Verb.ANTE
            if verb not in (Verb.ANTE, Verb.DEAD_BLIND):
                added, live[name] = max(chips - live[name], 0), max(chips, live[name])
            paid[name] += added
            blinds.setdefault(verb, (chips, paid[name] < text.stacks[name]))
            if added:
                text.log(LoggedAction(line, name, verb, chips if verb is Verb.STRADDLE else added))
        text.stakes = self._stakes(text.units, blinds)

    def _stakes(self, units: Units, posted: dict[Verb, tuple[int, bool]]) -> Stakes:
        """`posted` has the first of each kind, and whether it is whole, as it left chips behind."""
        small, whole_small = posted.get(Verb.SMALL_BLIND, (0, False))
        big, whole_big = posted.get(Verb.BIG_BLIND, (0, False))
        usual = units.chips(round(Decimal(self.big_blind), units.places))
        if any(step[2].verb is Other.BOMB for step in self._steps):
            bets = (units.chips(step.amount) for *_at, step in self._steps if step.verb is Verb.BET)
            least = min([posted[Verb.ANTE][0], *bets])  # if the log has no blinds at all
            return Stakes(ante=usual or least)  # which is here the least bet
        if whole_big:
            self.big_blind = units.written(big)
        else:
            big = max(big, small, usual or 2 * small)
        return Stakes(small_blind=small if whole_small else max(small, big // 2), big_blind=big)

    def _place_the_button(self, text: Transcript) -> None:
        if self._hand.dealer in self.names:
            text.button = text.chairs[self.names[self._hand.dealer]]
            return
        verbs = [step[2].verb for step in self._steps]
        flop = verbs.index(Verb.BOARD) if Verb.BOARD in verbs else len(verbs)
        first = next((name for _line, name, step in self._steps[flop:] if step.verb in _WAGERS), "")
        small_first = any(
            each.name == first and each.verb is Verb.SMALL_BLIND for each in text.posts
        )
        text.button = button_by_blinds(text, small_first)

    def _play(self, text: Transcript) -> None:
        wagers, chips = Wagers(text), text.units.chips
        last_wager = max(
            (n for n, step in enumerate(self._steps) if step[2].verb in _WAGERS), default=0
        )
        shown: dict[str, int] = {}
        for n, (line, name, (verb, amount, cards, payee)) in enumerate(self._steps):
            if verb is Verb.FOLD or verb is Verb.CHECK:
                text.log(LoggedAction(line, name, verb))
            elif verb is Verb.CALL:
                wagers.call(line, name, chips(amount))
            elif verb is Verb.BET:
                wagers.bet(line, name, chips(amount))
            elif verb is Verb.BOARD:
                wagers.deal(line, cards)
            elif verb is Other.COLLECT:
                text.collected[name] = text.collected.get(name, 0) + chips(amount)
                text.result_line = line
            elif verb is Other.RETURN:
                text.returned[name] = text.returned.get(name, 0) + chips(amount)
            elif verb is Other.PAYMENT:
                text.note_payment(Payment(line, name, chips(amount), self._payments[line]))
            elif verb is Other.PAY:
                for each, sign in ((name, -1), (self._name(payee), 1)):
                    text.outside_pot[each] = text.outside_pot.get(each, 0) + sign * chips(amount)
            if name and cards:  # they may be shown one at a time
                text.learn(line, name, cards)
                if len(text.cards[name]) == text.variant.hole_cards:
                    shown[name] = line
            if shown and n >= last_wager and (text.actions or text.stakes.big_blind):
                for each, at in shown.items():
                    text.log(LoggedAction(at, each, Verb.SHOW, cards=text.cards[each]))
                shown.clear()

    def _deal_to_the_saver(self, text: Transcript) -> None:
        if not self.own_cards:
            return
        showed = [name for name, cards in text.cards.items() if set(cards) <= set(self.own_cards)]
        others = (self.names[player] for player in self._game.saver.among(self.names))
        possible = showed or [name for name in others if name not in text.cards]
        if len(possible) == 1:
            text.dealt_to.add(possible[0])
            text.learn(self._own_line, possible[0], self.own_cards)
        else:
            self.may_have_saved = possible
