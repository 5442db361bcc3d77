"""Makes a party of the set-up that formats 1 to 3 kept, and of its changes (docs/saving.md)."""

from __future__ import annotations

from pentimer.game import party as new
from pentimer.game.party import AWAY, HERE, MOST_SEATS, Party, Result, Side
from pentimer.game.save import PEOPLE
from pentimer.table import LEAVES, RESUMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.game.save import Change
    from pentimer.game.store import Store

    Setup = dict[str, Any]

# Their changes of people, as old_formats.py leaves them in a save.
PRESENCE = "presence"  # a seat, and whether it is there
EXTRA = "extra"  # a seat
NAME = "name"  # a side, another that gets its old name or 0, and each letter
RESEATING = "reseating"  # the menu's word, a difference in the set-up, and any seat that it adds

_FIRST_PERSONS = [[person] for person in range(MOST_SEATS)]


def of_header(header: list[Any]) -> Setup:
    """Formats 1 and 2 knew only seats, so each becomes a person."""
    game, version, seats, options, *table = header
    setup = {"game": game, "version": version, "seats": seats, "options": dict(options)}
    names = None
    if table:  # which format 1 lacks
        setup["first"], names, extra, setup["away"], setup["wins"], *setup["circle"] = table
        setup["extra"] = [side - 1 for side in extra]
    setup["names"] = names = (list(names or ()) + [""] * MOST_SEATS)[:MOST_SEATS]
    setup["members"] = _FIRST_PERSONS[:seats]
    setup["bench"] = [person for person in range(seats, MOST_SEATS) if names[person]]
    return setup


def update(setup: Setup, changed: Setup) -> None:
    """A list says how many old items stay, and then has the rest."""
    shed = changed.get("shed", setup.get("shed", 0)) - setup.get("shed", 0)
    setup["results"] = setup.get("results", [])[shed:]
    for key, value in changed.items():
        is_list = isinstance(value, list)
        setup[key] = setup.get(key, [])[: value[0]] + value[1:] if is_list else value


def migrate(store: Store, setup: Setup) -> None:
    """The set-up is as the store's game began."""
    gone = set(setup.get("away", ()))  # sides
    results = setup.pop("results", [])
    store.party = _party(setup, gone)

    def reword(change: Change) -> Change:
        if change[0] not in (PRESENCE, EXTRA, NAME, RESEATING):
            return change
        before = store.party
        what, seat, does = _change(setup, gone, before.lineup.order(), *change)
        store.party = _party(setup, gone)
        return [PEOPLE, what, seat, does, before.difference(store.party)]

    store.save.reword(reword)
    party = store.party
    party.lineup.old = store.save.moves()
    party.options[setup["game"]] = setup.get("options") or {}
    for person, wins in enumerate(setup.get("wins", ())):
        party.person(person).wins = wins
    for title, totals, winners, *seated in results:
        is_lowest = winners and totals[winners[0] - 1] < max(totals)
        how = new.LOWEST if is_lowest else new.HIGHEST if winners else new.TOGETHER
        result = Result(title, how, totals, winners)
        if seated:
            result.sides, result.teams = _sides(*seated), bool(seated[1])
        for side in result.sides:  # those who have left with no name are known only here
            party.person(max(side.people))
        party.file(result)
    party.results = {setup.get("shed", 0) + n: text for n, text in party.results.items()}
    party.update({})


def _change(
    setup: Setup, gone: set[int], order: list[int], kind: str, *values: Any
) -> tuple[str, int, int]:
    """Make it. Returns the menu's word for it, and any seat with what that does."""
    if kind == RESEATING:
        update(setup, values[1])
        return values[0], values[2], RESUMES
    if kind == EXTRA:
        setup["extra"] = list(set(setup.get("extra", ())) ^ {order[values[0] - 1] - 1})
        return "Extra time", 0, 0
    if kind == NAME:
        side, other, *letters = values
        setup["names"][(other or side) - 1] = setup["names"][side - 1]
        setup["names"][side - 1] = str(bytes(letters), "utf-8")
        return "Name", 0, 0
    seat, comes = values
    if comes and seat > len(order):
        setup["members"] = _FIRST_PERSONS[:seat]
        setup["bench"] = [person for person in setup["bench"] if person >= seat]
        return "Add", seat, RESUMES
    (gone.discard if comes else gone.add)(order[seat - 1])
    return ("Back", seat, RESUMES) if comes else ("Away", seat, LEAVES)


def _sides(members: list[list[int]], teams: list[str], turned: Any = ()) -> list[Side]:
    return [
        Side(people, teams[n] if teams else "", turned[n] if turned else 0)
        for n, people in enumerate(members)
    ]


def _party(setup: Setup, gone: set[int]) -> Party:
    """All but its results."""
    party = Party()
    lineup = party.lineup
    for key in ("game", "version", "seats", "first", "circle", "away"):
        setattr(lineup, key, setup.get(key, getattr(lineup, key)))
    lineup.again = setup.get("is_rematch", False)
    lineup.teams = new.ASKED_FOR if setup.get("teams") else new.NO_TEAMS
    lineup.sides = _sides(setup["members"], setup.get("teams", []), setup.get("turned"))
    party.roster = setup.get("roster", 0)
    order = lineup.order()
    turn = order.index(1)
    seated = [lineup.sides[side - 1].people[0] for side in order[turn:] + order[:turn]]
    party.chairs = (lineup.playing() if lineup.teams else seated) + setup.get("bench", [])
    for number, name in enumerate(setup["names"]):
        if name or number in party.chairs:
            party.person(number).name = name
    for number in party.chairs:
        party.person(number).status = AWAY if lineup.side_of(number) in gone else HERE
    for number in setup.get("extra", ()):
        party.person(number).has_extra = True
    party.update({})
    return party
