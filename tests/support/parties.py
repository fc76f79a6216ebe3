"""Several people at one table."""

from feltwise.control.people import People
from feltwise.control.settings import FACES
from feltwise.game.party import Member, Party

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eli", "Fay", "Gil", "Hal", "Ida")


def party_of(people=2, *, profiles=(), open_cards=False, names=NAMES):
    """The first of them have these keys, and the rest are guests."""
    keys = [*profiles, *[""] * people]
    return Party(tuple(map(Member, names[:people], FACES, keys)), open_cards)


def new_profile(profiles, name):
    """Its key, and its folder."""
    profile = People(profiles).add(name, FACES[-1])
    return profiles.key(profile), profile.folder


def handed_over(person):
    """Wait until the bar asks for someone, and listens. Returns their name."""
    bar = person.screen.hand_over
    person.until(lambda: bar.waiting and bar.look.listening)
    return person.screen.options.party.names[bar.waiting.chair]


def take_turns(person, keys):
    """One key for each turn, whoever's it is."""
    for key in keys:
        handed_over(person)
        person.press("v")
        person.play(key)


def from_the_menu(person, words):
    menu = person.screen.party.button.menu()
    menu.aboutToShow.emit()
    [action] = [each for each in menu.actions() if each.text() == words]
    action.trigger()
