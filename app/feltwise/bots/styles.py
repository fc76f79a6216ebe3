"""Temperaments: small biases on the one policy."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    looseness: float  # multiplies the share of hands played
    aggression: float  # the chance of betting or raising a hand that is worth it
    bluffs: float  # multiplies how often a weak hand bets
    stickiness: float  # equity that it wishes into its hand when calling


STYLES = {
    "solid": Style(looseness=1.0, aggression=0.85, bluffs=1.0, stickiness=0.0),
    "tight": Style(looseness=0.75, aggression=0.75, bluffs=0.5, stickiness=-0.03),
    "loose": Style(looseness=1.6, aggression=0.55, bluffs=0.6, stickiness=0.06),
    "aggressive": Style(looseness=1.3, aggression=0.95, bluffs=1.6, stickiness=0.02),
}
