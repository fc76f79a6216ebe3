"""The Independent Chip Model's sum over finishing orders."""

import cython


def prize_values(stacks, payouts):
    """For up to twelve stacks. Empty ones share the last places equally."""
    chips = cython.declare(cython.double[12])
    values = cython.declare(cython.double[12])
    chances = cython.declare(cython.double[4096])  # that just these players have been placed
    live = [stack for stack in stacks if stack]
    players: cython.int = len(live)
    prizes: cython.int = min(len(payouts), players)
    player: cython.int
    placed: cython.int
    for player in range(players):
        chips[player], values[player] = live[player], 0
    for placed in range(1 << players):
        chances[placed] = placed == 0
    for placed in range(1 << players):
        if not chances[placed]:
            continue
        left: cython.double = 0
        place: cython.int = 0
        for player in range(players):
            if placed >> player & 1:
                place += 1
            else:
                left += chips[player]
        prize: cython.double = payouts[place]
        for player in range(players):
            if not placed >> player & 1:
                share: cython.double = chances[placed] * chips[player] / left
                values[player] += share * prize
                if place + 1 < prizes:
                    chances[placed | 1 << player] += share
    busted = len(stacks) - players
    consolation = sum(payouts[players : len(stacks)]) / busted if busted else 0.0
    worth = iter([values[player] for player in range(players)])
    return tuple([next(worth) if stack else consolation for stack in stacks])
