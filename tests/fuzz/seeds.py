"""Sound inputs for each target, from which its mutations start."""

import json
import re
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from random import Random

import tomli_w

from feltwise.profile import Profile
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.ohh.objects import OWN_FIELDS
from feltwise.records.formats.ohh.writer import ohh_text
from feltwise.records.formats.phh.writer import phh_text
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.records.record import Record, Unwritable
from feltwise.records.units import Units
from feltwise.rules.pots import OddChip
from feltwise.rules.setup import MAX_SEATS, Setup
from feltwise.rules.variants import PLAYED
from feltwise.teach.assignments.files import fields_of
from feltwise.teach.stepping.situation_file import open_record, save
from tests.support import ggpoker
from tests.support.classes import WEEK, results
from tests.support.generators import play_out, shuffled
from tests.support.histories import ODD_NAMES, SIDE_POT, TOURNAMENT, history, read
from tests.support.ohh import ohh
from tests.support.pokernow import CASES, SHOWDOWN, log, logged

WORKED = Path(__file__).parents[1] / "records" / "worked.phhs"
PUBLIC = Path(__file__).parents[3] / "shared" / "hands"

CARDS = ["AhTd", "[As Kd], 10h", "A♥\ufe0f 10♦ ??", "2c 3c 4c 5c 6c"]
AMOUNTS = ["1500", "1,234.50", "1 500", "1.5k", "$20", "2m", "raise to 600", "nine outs", "10 %"]
PAYOUTS = ["50,30,20", "50%, 30%, 20%", "$1,500, $900", "1,000/600.50", "1.5k 900; 0"]
RANGES = ["QQ+, AKs, A5s-A2s, KQo:0.5", "Ah Kh:50%, T9s-65s", "top 15%", "5%-15%, 99-66", "random"]
RANGES += ["99@2,[25.0]KQs,JTs[/25.0]", "KQ-76s, AhKh-AhTh, Kxs", "(AA,KK)@50, 15%!A*, AxKy"]

_RESULTS = (
    "Cy wins the $5 bounty for eliminating Bob\n"
    "Bob finished the tournament in 3rd place and received $7.50.\n*** SUMMARY"
)
_TOURNAMENT = history(header=TOURNAMENT.replace("50/100", "0.50/1")).replace(
    "*** SUMMARY", _RESULTS
)


def phh_seeds(_, odd_hands):
    written = [phh_text(read(text), key) for text in (SIDE_POT, _TOURNAMENT) for key in (None, 1)]
    odd = list(map(phh_text, _odd_records(odd_hands)))
    return re.split(r"\n(?=\[)", WORKED.read_text("utf-8"))[1:] + written * 5 + odd


def pokerstars_seeds(_, odd_hands):
    texts = [SIDE_POT, _TOURNAMENT] * 5
    for record in _worked() + _odd_records(odd_hands):
        with suppress(Unwritable):
            texts.append(pokerstars_text(record))
    return texts


def dialect_seeds(*_):
    reported = sorted((WORKED.parent / "reported").glob("*.txt"))
    summed_up = ggpoker.tournament_summary() + ggpoker.HANDS["tournament"]
    return [*ggpoker.HANDS.values(), summed_up, *(path.read_text("utf-8") for path in reported)]


def pokernow_seeds(*_):
    hands = [entries for entries, _won in CASES.values()]
    return [*map(log, hands), log(logged(own="4♦, 5♦"), logged(SHOWDOWN, 2, own="A♠, 10♠"))]


def ohh_seeds(_, odd_hands):
    """With a line for each value, as most mutations are of lines."""
    texts = [ohh()] * 5
    for record in [read(SIDE_POT), read(_TOURNAMENT), *_worked(), *_odd_records(odd_hands)]:
        with suppress(Unwritable):
            texts.append(ohh_text(record))
    hands = [json.loads(text) for text in texts]
    for hand in hands[::2]:
        hand["ohh"].pop(OWN_FIELDS, None)
    return [json.dumps(hand, indent=0) for hand in hands]


def teacher_seeds(folder, odd_hands):
    examples = files("feltwise_resources").joinpath("situations").iterdir()
    texts = sorted(example.read_text("utf-8") for example in examples) * 4
    for record in _worked()[::2] + _odd_records(odd_hands):
        situation, lines, _ = open_record(record, Random(1))
        save(folder / "seed.phh", situation, lines, Profile.usual(), overwrite=True)
        texts.append((folder / "seed.phh").read_text("utf-8"))
    return texts


def class_seeds(*_):
    examples = WEEK, results("Ana", right=3), results("Ben", right=1, asked=1)
    return [tomli_w.dumps(fields_of(each)) for each in examples]


def public_seeds(target):
    """The first hand of each public file, where there are any."""
    pattern = {"phh": "televised/*.phh", "pokerstars": "pokerstars/**/*.txt"}.get(target)
    paths = sorted(PUBLIC.glob(pattern)) if pattern else []
    return [re.split(rb"\n(?=PokerStars )", path.read_bytes())[0] for path in paths]


def _worked():
    return [record for record in HandFiles([WORKED]) if isinstance(record, Record)]


def _odd_records(count):
    """Legal play at tables that only a file can set up, which mutation alone seldom reaches."""
    return [_odd_record(Random(seed)) for seed in range(count)]


def _odd_record(random):
    seats = random.choice((2, 2, 3, 3, 4, 6, MAX_SEATS))

    def forced(chance):
        amounts = [random.choice((1, 5, 10, 10, 20)) for _ in range(seats)]
        return tuple(amount * (random.random() < chance) for amount in amounts)

    usual = (10, 5) if seats == 2 else (5, 10, *[0] * (seats - 2))
    blinds = random.choice((usual, usual, forced(0.5)))
    posts = zip(forced(random.choice((0, 0, 0.3))), blinds, strict=True)
    setup = Setup(
        variant=random.choice(list(PLAYED.values())),
        stacks=tuple(random.randint(1, random.choice((15, 60, 400))) for _ in range(seats)),
        min_bet=random.choice((10, 10, 10, 1, 30)),
        blinds=blinds,
        antes=forced(random.choice((0, 0, 0.5, 1))),
        dead_antes=random.random() < 0.5,
        posts=tuple(0 if blind else post for post, blind in posts),
        dead_blinds=forced(random.choice((0, 0, 0.3))),
        dead_button=seats < MAX_SEATS and random.random() < 0.2,
        odd_chip=random.choice(list(OddChip)),
    )
    hand = play_out(setup, tuple(shuffled(setup.variant, random)), random)[0][-1]
    names = tuple(random.sample(ODD_NAMES, seats))
    units = random.choice((Units(), Units(2, "USD")))
    return Record("", names, units, hand, hero=random.randrange(seats))
