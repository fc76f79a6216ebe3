"""Open Hand History, written from a few words."""

import json

IDS = {"Ann": 7, "Bob": 0, "Cy": 3}
PLAY = (
    "Preflop: Ann Post_SB 0.5, Bob Post_BB 1, Cy Dealt_Cards As Kd, Cy Raise 3, Ann Fold,"
    "Bob Raise 8, Cy Call 6; Flop 2c 7d 9h: Bob Check, Cy Bet 10, Bob Fold"
)


def pot(amount, rake, **wins):
    player_wins = [{"player_id": IDS[name], "win_amount": won} for name, won in wins.items()]
    return {"number": 0, "amount": amount, "rake": rake, "player_wins": player_wins}


def ohh(play=PLAY, **fields):
    hand = {
        "spec_version": "1.4.6",
        "site_name": "Elsewhere",
        "game_number": "12345678",
        "start_date_utc": "2024-03-01T20:05:00Z",
        "table_name": "Vega",
        "table_size": 6,
        "game_type": "Holdem",
        "bet_limit": {"bet_type": "NL", "bet_cap": 0},
        "currency": "USD",
        "dealer_seat": 5,
        "small_blind_amount": 0.5,
        "big_blind_amount": 1,
        "ante_amount": 0,
        "hero_player_id": IDS["Cy"],
        "players": [
            {"id": id, "seat": 2 * n + 1, "name": name, "starting_stack": 100}
            for n, (name, id) in enumerate(IDS.items())
        ],
        "rounds": [_round(*each.split(":")) for each in play.split(";")],
        "pots": [pot(18.5, 0.9, Cy=17.6)],
    }
    return json.dumps({"ohh": hand | fields})


def _round(heading, actions):
    street, *cards = heading.split()
    told = [_action(*each.split()) for each in actions.split(",") if each.strip()]
    return {"street": street, "cards": cards, "actions": told}


def _action(name, verb, *rest):
    action = {"player_id": IDS[name], "action": verb.replace("_", " ")}
    if len(rest) == 1:
        return action | {"amount": float(rest[0])}
    return action | ({"cards": rest} if rest else {})
