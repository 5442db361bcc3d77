"""The Players menu: those who leave, come back or join, and their totals, names and time."""

from __future__ import annotations

from pentimer.game.party import AWAY, HERE, MOST_PEOPLE, Party
from pentimer.game.people import (
    add_side,
    join_or_leave,
    new_person,
    set_status,
    take_over,
)
from pentimer.game.save import CORRECT
from pentimer.screens.ask import Ask, Menu
from pentimer.screens.base import BACK, Context, Move, Open
from pentimer.screens.who import AskWho, ExtraTime, WholeSide
from pentimer.table import JOINS, LEAVES, RESUMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pentimer.game.match import Match
    from pentimer.screens.base import Next

_SOMEONE_NEW = "Someone new"


def open_screen(context: Context, asks_who_leaves: bool = False) -> Next:
    if asks_who_leaves:
        return away(context)
    match = context.match
    seats, people = len(match.seats), len(match.lineup.playing())
    has_room = people < MOST_PEOPLE
    teams = match.lineup.teams and match.is_between_turns()
    has_place = (seats < match.game.most and has_room) or _sides(match, False)
    return Menu(
        context,
        "Players",
        ("Away", _may_leave(match), away),
        ("Back", _may_return(match), back),
        ("Add", match.admits() and has_place, add),
        ("Correct", True, correct),
        ("Name", True, Open("naming", True)),
        ("Extra time", True, extra_time),
        ("Join team", teams and has_room, join),
        ("Leave team", teams and people > seats, leave),
    )


def _sides(match: Match, present: bool) -> list[Any]:
    seats = [seat for seat in match.seats if (seat in match.table.seats_present) == present]
    return [WholeSide(match.side(seat)) for seat in seats]


def _may_leave(match: Match) -> list[Any]:
    """Sides, and then persons who have no part in the game."""
    if match.step is None:
        return match.party.those(HERE)
    may = match.is_between_turns() and len(match.table.seats_present) > match.game.fewest
    return (_sides(match, True) if may else []) + match.party.sitting_out(HERE)


def _may_return(match: Match) -> list[Any]:
    if match.step is None:
        return match.party.those(AWAY)
    return (_sides(match, False) if match.admits() else []) + match.party.sitting_out(AWAY)


def _ask(context: Context, title: str, values: list[Any], then: Callable[[Any], Next]) -> AskWho:
    return AskWho(context, context.match.party, title, values, then)


def _come_or_go(context: Context, what: str, who: Any, status: int) -> Next:
    match = context.match
    party = match.party.copy()
    seat = match.seat(who.side) if isinstance(who, WholeSide) else 0
    for person in match.team(seat).people if seat else [who]:
        set_status(party, person, status)
    if seat:
        return Open("reseating", what, party, "", seat, LEAVES if status == AWAY else JOINS)
    news = f"{match.names[who]}\nis {what.lower()}, from the next game on."
    return Move(context.evening.change_people, what, party, news)


def away(context: Context) -> Next:
    here = _may_leave(context.match)
    ask = _ask(context, "Away", here, lambda who: _come_or_go(context, "Away", who, AWAY))
    ask.opened_by = Open("players", True)  # for a No, when leaving would end the game
    return ask


def back(context: Context) -> Next:
    gone = _may_return(context.match)
    return _ask(context, "Back", gone, lambda who: _come_or_go(context, "Back", who, HERE))


def correct(context: Context) -> Next:
    match = context.match

    def ask_points(whole: WholeSide) -> Next:
        seat = match.seat(whole.side)

        def change(points: int) -> Next:
            return Move(context.evening.amend, CORRECT, seat, points) if points else BACK

        prompt = f"has {match.total(seat)}. Change by"
        return Ask(context, match.name(seat), prompt, range(-99, 100), change, 0, whole.side)

    return _ask(
        context, "Correct", [WholeSide(match.side(seat)) for seat in match.seats], ask_points
    )


def add(context: Context) -> Next:
    """It asks only what has more than one answer."""
    match = context.match
    waiting = match.party.sitting_out(HERE) + match.party.sitting_out(AWAY)
    places = _sides(match, False)
    is_full = len(match.seats) == match.game.most or len(match.lineup.playing()) == MOST_PEOPLE

    def place(who: Any) -> Next:
        if not is_full:
            return _add_side(context, who)
        if len(places) == 1:
            return _take_over(context, who, places[0].side)
        ask = _ask(context, "Add", places, lambda whole: _take_over(context, who, whole.side))
        ask.prompt = "In whose place?"
        return ask

    if len(waiting) > 1 or match.party.sitting_out(AWAY):
        ask = _ask(context, "Add", waiting + [_SOMEONE_NEW], place)
        ask.prompt = "Who joins?"
        return ask
    return place(waiting[0] if waiting else _SOMEONE_NEW)


def _add_side(context: Context, who: Any) -> Next:
    match, party = context.match, context.match.party.copy()
    is_new = who == _SOMEONE_NEW
    opener = match.team(1).people[0]
    is_last = party.those(HERE, AWAY)[:1] == [opener]  # the same gap, and nobody is renumbered
    person = new_person(party, before=None if is_last else opener) if is_new else who
    add_side(party, person)
    seat, name = len(party.lineup.sides), party.names()[person]
    place = f"Team {seat}" if party.lineup.teams else f"Seat {seat}"
    joins = "joins" if name == place else "joins as " + place
    # One who has a chair keeps it.
    between = f"{'Sit' if is_new else 'Play'} between {match.name(seat - 1)} and {match.name(1)}"
    return Open("reseating", "Add", party, f"{name}\n{joins}.\n{between}.", seat, JOINS)


def _take_over(context: Context, who: Any, side: int) -> Next:
    match, party = context.match, context.match.party.copy()
    seat = match.seat(side)
    person = new_person(party, before=match.team(seat).people[0]) if who == _SOMEONE_NEW else who
    take_over(party, match, seat, person)
    news = (
        f"{party.names(False)[person]}\ntakes over from {match.name(seat)}, on {match.total(seat)}."
    )
    return Open("reseating", "Add", party, news, seat, RESUMES)


def extra_time(context: Context) -> Next:
    party = context.match.party.copy()
    change = context.evening.change_people
    return ExtraTime(context, party, lambda news: Move(change, "Extra time", party, news))


def _move_team(context: Context, what: str, party: Party, person: int, side: int) -> Next:
    match = context.match
    party = party.copy()
    join_or_leave(party, match, match.seat(side), person)
    verb = what.split()[0].lower()
    news = f"{party.names()[person]}\n{verb}s {match.labels[side - 1]}."
    return Move(context.evening.change_people, what, party, news)


def join(context: Context) -> Next:
    match, party = context.match, context.match.party.copy()
    waiting = party.sitting_out(AWAY) + party.sitting_out(HERE)
    newcomer = new_person(party)

    def which_team(person: int) -> Next:
        theirs = party if person == newcomer else match.party
        teams = _sides(match, True)
        ask = _ask(
            context,
            "Join team",
            teams,
            lambda whole: _move_team(context, "Join team", theirs, person, whole.side),
        )
        ask.prompt = "Which team?"
        return ask

    return AskWho(context, party, "Join team", waiting + [newcomer], which_team)


def leave(context: Context) -> Next:
    party, lineup = context.match.party, context.match.lineup
    people = [person for side in lineup.sides if len(side.people) > 1 for person in side.people]
    return _ask(
        context,
        "Leave team",
        people,
        lambda one: _move_team(context, "Leave team", party, one, lineup.side_of(one)),
    )
