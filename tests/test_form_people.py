"""Random use of the page's form for people, among play and power cuts, with no browser."""

import random
from types import SimpleNamespace

import pytest

from helpers.bare import Bare
from pentimer import Refused
from pentimer.game.party import AWAY, HERE
from pentimer.screens.base import Open
from pentimer.settings import Settings
from pentimer_desktop.web.standalone.people import People

NAMES = ["Ann", "Bo", "Sam", "Sam", "", "Юля", "Bartholomew Longbottom"]


def form(bare):
    return People(SimpleNamespace(app=bare.app, settings=bare.settings), list)


def use(people, dice):
    rows = people.rows()
    if len(rows) < 2 or dice.random() < 0.1:
        return people.name(None, dice.sample(NAMES, 2))
    row, other = dice.sample(rows, 2)
    change, *arguments = dice.choice(
        [
            ("name", dice.sample(NAMES, dice.choice([1, 1, 2]))),
            ("swap", other["id"]),
            ("tick", not row["plays"]),
            ("tick", not row["plays"]),
            ("give_extra", not row["extra"]),
            ("change_team",),
            ("remove",),
        ]
    )
    return getattr(people, change)(row["id"], *arguments)


def play(bare, dice):
    is_due = not bare.match or bare.match.step is None or dice.random() < 0.1
    if is_due and "is_start" not in bare.app.screen.offer():
        name = dice.choice(["pass_the_pen", "fishbowl", "score_pad"])
        bare.open(Open("how_many", name, name)).step(2000, press=True)
        return
    for _ in range(dice.randrange(1, 9)):
        bare.step(2000, clicks=dice.choice([0, 0, 1]), press=True)


def won(bare):
    """By id, the wins, and the totals of the sides that people are in."""
    wins = {one: person.wins for one, person in enumerate(bare.evening.party_now().people)}
    return {one: count for one, count in wins.items() if count}, bare.match and bare.match.totals()


def here(bare):
    party = bare.evening.party
    return [(one, party.people[one].name) for one in party.those(HERE, AWAY)]


@pytest.mark.parametrize("seed", range(10))
def test_no_use_of_the_form_moves_a_win_or_a_point_and_a_cut_changes_nobody(seed):
    bare, dice, changes = Bare(settings=Settings()), random.Random(seed), 0
    for _ in range(150):
        play(bare, dice)
        wins, totals = won(bare)
        try:
            use(form(bare), dice)
            changes += 1
        except (ValueError, Refused) as refusal:
            assert str(refusal)
        bare.step()
        assert won(bare)[0] == wins
        assert not totals or won(bare)[1][: len(totals)] == totals
        if dice.random() < 0.2:
            before = here(bare), won(bare)
            bare.power_on()
            assert (here(bare), won(bare)) == before
    assert changes > 50 and won(bare)[0]
