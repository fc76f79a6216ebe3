"""What a hand's pots say was paid, and to whom."""

from feltwise.base.language import _
from feltwise.records.formats.ohh.objects import Fields, amount, parts
from feltwise.records.formats.ohh.rounds import name_of
from feltwise.records.formats.transcript import BadLine, Transcript
from feltwise.records.record import Flaw


def read_pots(hand: Fields, text: Transcript, names: dict[str, str], less_rake: bool) -> None:
    """With `less_rake`, each win still holds the winner's part of the rake."""

    def chips(fields: Fields, name: str) -> int:
        return text.units.chips(amount(fields, name))

    def add(sums: dict[str, int], name: str, more: int) -> None:
        sums[name] = sums.get(name, 0) + more

    rake, told = 0, True
    for pot in parts(hand, "pots"):
        wins = parts(pot, "player_wins")
        won = [chips(win, "win_amount") for win in wins]
        taken = chips(pot, "rake") + chips(pot, "jackpot")
        if pot.get("rake") is None:
            total = chips(pot, "amount")
            cashed_out = any(amount(win, "cashout_amount") for win in wins)
            told, taken = (
                told and bool(total),
                taken if cashed_out else max(total - sum(won), taken),
            )
        rake += taken
        for place, win in enumerate(wins):
            name, share = name_of(win, names), won[place]
            if less_rake and share > 0:
                part = taken * share // max(sum(won[place:]), share)
                share, taken = share - part, taken - part
            if share:
                add(text.collected, name, share)
            if cash_out := chips(win, "cashout_amount"):  # which is paid in place of the win
                add(text.outside_pot if share else text.cashed_out, name, cash_out - share)
            if bonus := chips(win, "bonus_amount"):
                add(text.outside_pot, name, bonus)
    text.rake = max(rake, 0) if told else None
    if not parts(hand, "pots"):
        cause = _("The hand is cut short: it has no pot.")
        text.cut_short = BadLine(text.result_line, cause, Flaw.CUT_SHORT)
