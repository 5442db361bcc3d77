"""The list of answers, which is kept in pieces, against a plain list."""

import random

import pytest

from pentimer.game.answers import Answers


def some(dice, most):
    return [
        dice.randrange(dice.choice((48, 48, 3000, 2_000_000))) for _ in range(dice.randint(0, most))
    ]


@pytest.mark.parametrize("seed", range(20))
def test_answers_behave_as_a_list_and_a_copy_stays_as_it_was(seed):
    dice = random.Random(seed)
    answers, plain = Answers(), []
    for _ in range(150):
        copy, was = answers.copy(), list(plain)
        for code in some(dice, 40):
            answers.append(code)
            plain.append(code)
        start = dice.randint(0, len(plain))
        end = min(len(plain), start + dice.choice((0, 1, 5, 5, 150)))
        new = some(dice, 5)
        assert answers.replace(start, end - start, new) == plain[start:end]
        plain[start:end] = new
        for code in some(dice, 2) if plain else ():
            place = dice.randrange(len(plain))
            assert answers.swap(place, code) == plain[place]
            plain[place] = code
        for _ in range(min(len(plain), dice.choice((0, 0, 1, 70)))):
            assert answers.pop() == plain.pop()
        assert (list(answers), answers.count, list(copy)) == (plain, len(plain), was)
