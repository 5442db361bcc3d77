"""Properties of the rules, over every kind of legal answer."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.bare import Bare, facts, load_game, played, replayed, set_up
from helpers.kit import TITLES
from pentimer.game.save import PEOPLE
from pentimer.rules import Clock, Drawing
from pentimer.table import JOINS, LEAVES

seeds = st.randoms(use_true_random=True)


def new_match(name, players, **options):
    return played(set_up(name, players, options))


def any_table(name, dice):
    game = load_game(name)
    players = dice.randint(game.fewest, game.most)
    return players, {option.name: dice.choice(option.values) for option in game.options(players)}


def play_turn(match, dice):
    """Answer at random to the end of a turn. Returns its leader, and its clocks with answers."""
    clocks, turn = [], match.table.turns_done
    while match.table.turns_done == turn:
        place = dice.randrange(len(match.step.choices)) if dice.random() < 0.6 else 0
        if isinstance(match.step, Clock):
            clocks.append((match.step, match.step.choices[place]))
        match.save.answers.append(answer := match.encode(place))
        match.advance(answer)
    return clocks[0][0].who, clocks


@pytest.mark.parametrize("name", TITLES)
@given(dice=seeds)
def test_it_ends_everyone_leads_equally_and_only_guessers_score(name, dice):
    players, options = any_table(name, dice)
    match, leaders = new_match(name, players, **options), []
    while match.step is not None:
        assert len(leaders) < 36
        before = list(match.table.scores)
        leader, clocks = play_turn(match, dice)
        leaders.append(leader)
        gained = {s for s in range(1, players + 1) if match.table.scores[s - 1] != before[s - 1]}
        drawn = set()
        for clock, _ in clocks:
            drawn.add(clock.who)
            assert not drawn & set(clock.seats)
        last, guesser = clocks[-1]
        if isinstance(guesser, int):
            assert gained == {last.who, guesser}
        elif name == "chaotic_studio":
            assert gained == set(range(1, players + 1)) - {leader}
        elif last.seats:
            assert not gained
    if name == "pass_the_pen":
        assert leaders == [card % players + 1 for card in range(options["Cards"])]
    else:
        laps = options.get("Rounds", 4 if options.get("Variant") == "On" else 2)
        assert Counter(leaders) == dict.fromkeys(range(1, players + 1), laps)


@pytest.mark.parametrize("name", TITLES)
@settings(max_examples=15)
@given(dice=seeds)
def test_undoing_any_number_of_answers_and_giving_them_again_restores_the_game(name, dice):
    players, options = any_table(name, dice)
    device, history = Bare().start(name, players, **options), []
    while device.match.step is not None and len(history) < 150:
        history.append(facts(device.match))
        device.answer(dice.randrange(len(device.match.step.choices)))
    end, answers = facts(device.match), device.answers
    count = dice.randint(1, len(history))
    for earlier in history[::-1][:count]:
        device.undo()
        assert facts(device.match) == earlier
    for answer in answers[-count:]:
        assert device.evening.taken_back[-1][0] == answer
        device.answer(device.match.decode(answer)[0])
    assert facts(device.match) == end
    device.power_on()
    assert facts(device.match) == end


def change(match, seat, does):
    save = match.save.copy().add([PEOPLE, "", seat, does, {}])
    vars(match).update(vars(replayed(match.party, save)))


@pytest.mark.parametrize("name", TITLES)
def test_each_seat_leaving_and_returning_at_each_turn_skips_nobody_else(name):
    dice = random.Random(1)
    for seat in range(1, 6):
        for leaves in range(10):
            for returns in range(leaves + 1, 11):
                options = {"Rounds": 2} if name == "duplik" else {}
                match, leaders, left = new_match(name, 5, **options), [], False
                while match.step is not None:
                    if len(leaders) == leaves and not left:
                        left = True
                        change(match, seat, LEAVES)
                        continue
                    away = seat not in match.table.present
                    if away and len(leaders) >= returns and match.admits():
                        shown = match.step.who
                        change(match, seat, JOINS)
                        assert match.step.who == shown
                        away = False
                    total = match.table.scores[seat - 1]
                    leader, clocks = play_turn(match, dice)
                    leaders.append(leader)
                    if away:
                        assert match.table.scores[seat - 1] == total
                        assert all(seat not in (c.who, *c.seats) for c, _ in clocks)
                others = [s for s in range(1, 6) if s != seat]
                led = [leader for leader in leaders if leader != seat]
                if name == "pass_the_pen":
                    assert len(leaders) == 10
                    assert led == (others * 3)[: len(led)]
                elif name == "chaotic_studio":
                    assert led[:4] == sorted(led[4:]) == others
                else:
                    assert led == others * 2


def test_round_two_counts_present_seats_from_whoever_really_led_first():
    match = new_match("chaotic_studio", 6)
    change(match, 1, LEAVES)
    change(match, 6, LEAVES)
    assert [play_turn(match, random.Random(2))[0] for _ in range(4)] == [2, 3, 4, 5]
    assert isinstance(match.step, Drawing)
    assert [play_turn(match, random.Random(2))[0] for _ in range(4)] == [4, 5, 2, 3]
