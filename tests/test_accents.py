"""What the screen shows of a name."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentimer.accents import plain, readable


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Mary   Jo ", "Mary Jo"),
        ("Christopher A Robin", "Christopher A"),
        ("42", "42"),
        ("Łukasz Straße", "Lukasz Strasse"),
        ("Zoe\u0308", "Zoe"),
        ("O\u2019Neill", "O'Neill"),
        ("Ann 🎉", "Ann"),
        ("❤️Bo❤️", "Bo"),
        ("Mei\u3000李", "Mei"),
        ("Иван Petrov", "Petrov"),
        ("Şəbnəm", ""),
        ("李明 2", ""),
        ("🎉", ""),
        ("\x10A\x7f", "A"),
    ],
)
def test_a_name_as_the_screen_shows_it(typed, shown):
    assert readable(typed) == shown


@given(st.text())
def test_any_name_fits_the_screen_and_is_shown_the_same_again(typed):
    shown = readable(typed)
    assert len(shown) <= 14 and shown.isascii() and shown.isprintable()
    assert readable(shown) == shown


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Zoë", "ZOE"),
        ("Zoe\u0308", "zoë"),
        ("Łukasz", "lukasz"),
        ("Straße", "STRASSE"),
        ("Иван", "ИВАН"),
        ("Ёжик", "ёжик"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("Mary  Jo", "mary jo"),
    ],
)
def test_case_and_accents_make_no_other_name(one, other):
    assert plain(one) == plain(other)


@pytest.mark.parametrize(("one", "other"), [("Bo", "Bob"), ("李明", "李华"), ("Иван", "Иона")])
def test_names_that_differ_otherwise_are_told_apart_even_if_the_screen_shows_neither(one, other):
    assert plain(one) != plain(other)
