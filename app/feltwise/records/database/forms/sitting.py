"""The stored form of a game in progress: the table at the deal, the deck, and the actions."""

import json
from dataclasses import replace
from functools import reduce
from math import inf

from feltwise.base.language import N_
from feltwise.game.cash import CashGame
from feltwise.game.chance import Chance
from feltwise.game.options import Options
from feltwise.game.party import Member, Party, SeatChanges
from feltwise.game.protocol import Finish, Game, Result
from feltwise.game.roster import LEVELS, STYLES
from feltwise.game.seating import Reason, TableChange
from feltwise.game.shot_clock import FULL_BANK
from feltwise.game.sitting import LeftHand, Sitting
from feltwise.game.stakes import Stakes
from feltwise.game.table import PLAYER_CHAIR, Player, Table
from feltwise.game.tournament import Tournament
from feltwise.records.database.forms.play import (
    Form,
    chips,
    decoding,
    read_actions,
    read_turns,
    to_json,
    typed,
    write_actions,
    write_turns,
)
from feltwise.records.database.forms.structure import read_structure, write_structure
from feltwise.rules.button import Button
from feltwise.rules.cards import cards_text, parse_cards

_OPTIONS = (  # spelt out, so that to rename a field fails until a schema step follows it
    *("game", "seats", "stake", "depth", "ante", "forced_bets", "match", "entry", "schedule"),
    *("opponents", "level", "odd_chip", "cards"),
    *("straddle", "big_blind_ante", "run_twice", "field_size", "fast_fold"),
)


def write_sitting(sitting: Sitting) -> str:
    left = [_write_hand(hand) | {"at": at} for hand, at in sitting.left]
    form = _write_hand(sitting) | {"time_bank": float(sitting.time_bank), "left": left}
    if any(sitting.changes):
        buying, leaving = map(sorted, sitting.changes)
        form["seat_changes"] = {"buying": buying, "leaving": leaving}
    return to_json(form)


def read_sitting(text: str) -> Sitting:
    """The actions are refereed again. Raises `Unreadable`."""
    with decoding(N_("The saved game cannot be read: {cause}")):
        form = json.loads(text)
        left = tuple(LeftHand(_read_hand(each), _seconds(each["at"])) for each in form["left"])
        bank = min(FULL_BANK, _seconds(form["time_bank"]))
        sitting = replace(_read_hand(form), time_bank=bank, left=left)
        if changes := form.get("seat_changes"):
            sitting = replace(sitting, changes=_read_seat_changes(changes, sitting.game.options))
        return sitting


def _read_seat_changes(form: Form, options: Options) -> SeatChanges:
    buying, leaving = (frozenset(map(chips, form[each])) for each in ("buying", "leaving"))
    if not buying | leaving <= {*range(len(options.party.members) if options.party else 0)}:
        raise ValueError("a change is for nobody's chair")
    return SeatChanges(buying, leaving)


def _write_hand(sitting: Sitting) -> Form:
    return {
        "id": sitting.id,
        "seed": sitting.chance.seed,
        "game": _write_game(sitting.game),
        "deck": cards_text(sitting.deck),
        "actions": write_actions(sitting.actions),
        "seconds": float(sitting.seconds),
        "face_up_for_all_ins": sitting.hand.setup.face_up_for_all_ins,
        "automatic": write_turns(sitting.automatic),
    }


def _read_hand(form: Form) -> Sitting:
    chance = Chance(None if form["seed"] is None else typed(int, form["seed"]))
    game, deck = _read_game(form["game"]), parse_cards(form["deck"])
    face_up = typed(bool, form["face_up_for_all_ins"])
    setup = replace(game.options.setup(game.table), face_up_for_all_ins=face_up)
    dealt = Sitting.dealt(typed(str, form["id"]), chance, game, deck, setup)
    played = reduce(Sitting.after, read_actions(form["actions"]), dealt)
    seconds, automatic = _seconds(form["seconds"]), read_turns(form["automatic"])
    return replace(played, seconds=seconds, automatic=automatic)


def _seconds(seconds: float) -> float:
    if not 0 <= seconds < inf:
        raise ValueError(f"{seconds} is not a time")
    return seconds


def _write_game(game: Game) -> Form:
    form: Form = {"options": write_options(game.options), "table": _write_table(game.table)}
    if not isinstance(game, Tournament):
        return form | {"bought_in": game.bought_in} | _write_accounts(game)
    finishes = [
        {"chair": finish.chair, "name": finish.name, "place": finish.place, "prize": finish.prize}
        for finish in game.finishes
    ]
    form |= {"level": game.blind_level, "finishes": finishes}
    return form | ({"field": _write_field(game)} if game.options.tables > 1 else {})


def _read_game(form: Form) -> Game:
    options = read_options(form["options"])
    members = options.party.names if options.party else ()
    table = _read_table(form["table"], len(members))
    if len(table.chairs) != options.seats:
        raise ValueError("the chairs do not fit the game")
    if members and not (table.people and _in_their_chairs(table, members)):
        raise ValueError("the people are not in their chairs")
    if not options.tournament:
        if not members and table.person != PLAYER_CHAIR:
            raise ValueError("the person is not in their chair")
        table = replace(table, stakes=table.stakes.at(options.variant))
        accounts = (Result(*map(chips, form["accounts"][c])) for c in range(len(members)))
        return CashGame(options, table, chips(form["bought_in"]), tuple(accounts))
    finishes = tuple(map(_read_finish, form["finishes"]))
    game = Tournament(options, table, typed(int, form["level"]), finishes)
    game = _with_field(game, form["field"]) if options.tables > 1 else game
    if members and not {*range(len(members))} <= {*game.people, *(f.chair for f in finishes)}:
        raise ValueError("someone has neither a chair nor a place")
    if not members and table.person != (None if game.finish else PLAYER_CHAIR):
        raise ValueError("the person is not in their chair")
    return game


def _in_their_chairs(table: Table, members: tuple[str, ...]) -> bool:
    kept = zip(table.chairs, members, strict=False)
    return all(not player or (player.name, player.style) == (name, None) for player, name in kept)


def _write_accounts(game: Game) -> Form:
    accounts = game.accounts if isinstance(game, CashGame) else ()
    return {"accounts": [[each.paid_in, each.paid_out] for each in accounts]} if accounts else {}


def _read_finish(form: Form) -> Finish:
    chair = None if form["chair"] is None else typed(int, form["chair"])
    return Finish(chair, typed(str, form["name"]), chips(form["place"]), chips(form["prize"]))


def _write_field(game: Tournament) -> Form:
    """What several tables add to a tournament."""
    others, unrevealed = (
        [_write_table(table) | {"number": table.number} for table in tables]
        for tables in (game.others, game.unrevealed)
    )
    return {
        "number": game.table.number,
        "others": others,
        "next_deals": game.next_deals,
        "seed": game.seed,
        "elsewhere": game.elsewhere,
        "hand_for_hand": game.hand_for_hand,
        "unrevealed": unrevealed,
        "changes": [
            [c.name, c.reason.value, c.origin, c.destination, c.origin_had, c.destination_had]
            for c in game.changes
        ],
    }


def _with_field(game: Tournament, form: Form) -> Tournament:
    others, unrevealed = (
        tuple(replace(_read_table(each), number=typed(int, each["number"])) for each in form[key])
        for key in ("others", "unrevealed")
    )
    game = replace(
        game,
        table=replace(game.table, number=typed(int, form["number"])),
        others=others,
        next_deals=tuple(map(_seconds, form["next_deals"])),
        seed=typed(int, form["seed"]),
        elsewhere=tuple(map(chips, form["elsewhere"])),
        hand_for_hand=typed(bool, form["hand_for_hand"]),
        unrevealed=unrevealed,
        changes=tuple(
            TableChange(typed(str, name), Reason(reason), *map(chips, figures))
            for name, reason, *figures in form["changes"]
        ),
    )
    game.check_the_count()
    return game


def write_options(options: Options) -> Form:
    """Only a party's game has a party, as only a tournament has a structure."""
    form = {word: getattr(options, word) for word in _OPTIONS}
    if party := options.party:
        members = [[each.name, each.face, each.profile] for each in party.members]
        form["party"] = {"members": members, "open_cards": party.open_cards}
    return form | ({"structure": write_structure(options.structure)} if options.tournament else {})


def read_options(form: Form) -> Options:
    """A tournament keeps the structure that it began with, whatever has become of that since."""
    party = _read_party(form["party"]) if "party" in form else None
    options = Options(**{word: form[word] for word in _OPTIONS}, party=party)
    if options.tournament and (kept := read_structure(form["structure"])) != options.structure:
        return replace(options, own_structure=kept)
    return options


def _read_party(form: Form) -> Party:
    members = (Member(*(typed(str, word) for word in each)) for each in form["members"])
    return Party(tuple(members), typed(bool, form["open_cards"]))


def _write_table(table: Table) -> Form:
    button, stakes = table.button, table.stakes
    return {
        "chairs": [player and _write_player(player) for player in table.chairs],
        "button": button.chair,
        "small_blind_chair": button.small_blind,
        "big_blind_chair": button.big_blind,
        "big_blind": stakes.big_blind,
        "ante": stakes.ante,
        "button_blind": stakes.button_blind,
        "hand_number": table.hand_number,
        "waiting": table.waiting,
        "big_blind_ante": stakes.big_blind_ante,
        "straddle": stakes.house_straddle,
    }


def _read_table(form: Form, members: int = 0) -> Table:
    """The first chair may be a bot's, at a tournament's other tables."""
    chairs = []
    for chair, stored in enumerate(form["chairs"]):
        player = _read_player(stored, (None, *STYLES) if chair < (members or 1) else tuple(STYLES))
        may_wait = bool(chair or members)  # one who plays alone never does
        chairs.append(player and replace(player, waiting=may_wait and chair in form["waiting"]))
    marked = (form["button"], form["small_blind_chair"], form["big_blind_chair"])
    return Table(
        tuple(chairs),
        Button(*(typed(int, chair) for chair in marked)),
        _read_stakes(form),
        typed(int, form["hand_number"]),
    )


def _read_stakes(form: Form) -> Stakes:
    usual = Stakes.blinds(*(chips(form[word]) for word in ("big_blind", "ante", "button_blind")))
    stakes = replace(usual, big_blind_ante=chips(form["big_blind_ante"]))
    return stakes.straddled if typed(bool, form["straddle"]) else stakes


def _write_player(player: Player) -> Form:
    form = {"name": player.name, "stack": player.stack, "style": player.style}
    return {**form, "level": player.level} if player.style else form


def _read_player(form: Form | None, styles: tuple[str | None, ...]) -> Player | None:
    if form is None:
        return None
    if form["style"] not in styles:
        raise ValueError(f"{form['style']!r} is not a style for this chair")
    player = Player(typed(str, form["name"]), chips(form["stack"]), form["style"])
    if player.style and form["level"] not in LEVELS:
        raise ValueError(f"{form['level']!r} is not a level")
    return replace(player, level=form["level"]) if player.style else player
