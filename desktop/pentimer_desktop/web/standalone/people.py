"""Changes the evening's people for the page's form, by their ids and with no restart.

The firmware's modules are imported in the functions: only then are they the running program's.
"""

from __future__ import annotations

from pentimer.accents import LONGEST_NAME
from pentimer.game.party import AWAY, GONE, HERE, Side, label_sides

from .. import insight
from ..names import whole_names
from .players_menu import has_moved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pentimer.game.party import Party
    from pentimer.loop import Loop

_MOST_LISTED = 24
_WAIT = "finish the clock first"


class People:
    """For one look or one change. A refusal is a ValueError, and nothing has then changed.

    While a game is being set up, the form shows that draft, and a change goes into it too.
    `keep_list` is given the names for PLAYERS, and returns them as the firmware will read them.
    """

    def __init__(self, loop: Loop, keep_list: Callable[[list[str]], list[str]]) -> None:
        self._loop, self._keep_list = loop, keep_list
        self._evening = evening = loop.app.context.evening
        is_set_up = evening.draft and loop.app.screen.offer().get("party") is evening.draft
        self._draft = evening.draft if is_set_up else None
        match = evening.match
        self._match = match if match and match.step is not None and not is_set_up else None
        self._shown = self._draft or evening.party

    def rows(self) -> list[dict[str, object]]:
        party, lineup = self._shown, self._shown.lineup
        typed, called = whole_names(party, self._loop.settings.players), party.names()
        teams = label_sides(lineup, called) if lineup.teams else []
        return [
            {
                "id": one,
                "name": typed[one],
                "called": called[one],
                "plays": self._plays(one),
                "team": teams[side - 1] if (side := lineup.side_of(one)) and teams else "",
                "extra": party.people[one].has_extra,
            }
            for one in party.those(HERE, AWAY)
        ]

    def _plays(self, one: int) -> bool:
        """In the game that is being set up or played, or else in the next."""
        side = self._shown.lineup.side_of(one)
        if self._match:
            return bool(side) and self._match.seat(side) in self._match.table.seats_present
        return bool(side) if self._draft else self._shown.people[one].status == HERE

    def name(self, first: int | None, names: list[str]) -> list[int]:
        """Name a person, or someone new. More names go to the next who have none, or to others.

        Returns their ids.
        """
        chairs = self._shown.those(HERE, AWAY)
        ids = [] if first is None else [first]
        later = [] if first is None else chairs[chairs.index(first) + 1 :]
        while later and len(ids) < len(names) and not self._shown.people[later[0]].name:
            ids.append(later.pop(0))
        if len(chairs) + len(names) - len(ids) > _MOST_LISTED:
            raise ValueError(f"there are more than {_MOST_LISTED} names")
        parties = self._copies(*ids)
        for name in names[len(ids) :]:
            ids.append(self._id_for(parties, name))
            self._seat(parties, ids[-1], later[0] if later else None)
        typed = {one: names[place] for place, one in enumerate(ids)}
        for party in parties:
            for one in ids:
                party.people[one].name = typed[one][:LONGEST_NAME]
        self._commit(parties, typed)
        return ids

    def restore(self, one: int, name: str, before: int | None) -> None:
        """Put back someone who was just removed."""
        if one not in self._shown.those(GONE):
            raise ValueError("the people have changed since")
        parties = self._copies()
        self._seat(parties, one, before)
        for party in parties:
            party.people[one].name = name[:LONGEST_NAME]
        self._commit(parties, {one: name})

    def _id_for(self, parties: list[Party], name: str) -> int:
        """One who was removed, and comes back under the same name, is the same person."""
        from pentimer.game.people import new_person

        party = parties[0]
        for one in parties[-1].those(GONE):
            if name and one in party.those(GONE) and party.people[one].name == name[:LONGEST_NAME]:
                return one
        if self._draft:  # whose own ids must not be taken
            return max([len(each.people) for each in parties])
        return new_person(party)

    def _seat(self, parties: list[Party], one: int, before: int | None) -> None:
        from pentimer.game import seating

        for each in parties:
            each.person(one).status = HERE
            each.update({})  # which gives everyone a chair
            each.chairs.remove(one)
            place = each.chairs.index(before) if before in each.chairs else len(each.chairs)
            each.chairs.insert(place, one)
        if self._draft:
            seating.put_in_or_out(parties[-1], one)

    def swap(self, one: int, other: int) -> None:
        """Two change chairs. A game in hand keeps its order."""
        from pentimer.game import seating

        parties = self._copies(one, other)
        for party in parties:
            party.chairs = [{one: other, other: one}.get(each, each) for each in party.chairs]
        if self._draft and not self._draft.lineup.teams:
            seating.deal(parties[-1], self._draft.lineup.seats)
        self._commit(parties, {})

    def remove(self, one: int) -> str:
        from pentimer.game import people, seating

        is_playing = self._match and self._plays(one)
        stays = is_playing and (insight.holds_clock(self._loop) or not self._leaves(one))
        parties = self._copies(one)
        if self._draft and self._plays(one):
            seating.put_in_or_out(parties[-1], one)
        for party in parties:
            people.dismiss(party, one)
        self._commit(parties, {})
        return "They are still in this game." if stays else ""

    def give_extra(self, one: int, has_extra: bool) -> None:
        if insight.holds_clock(self._loop):
            raise ValueError(_WAIT)
        parties = self._copies(one)
        for party in parties:
            party.people[one].has_extra = has_extra
        self._commit(parties)

    def tick(self, one: int, plays: bool) -> str:
        """Put them in or out. Returns anything that the table should know."""
        from pentimer.game import seating

        if plays == self._plays(one):
            return ""
        if self._match:
            return self._tick_in_play(one, plays)
        if self._draft:
            seating.put_in_or_out(self._draft, one)
            self._refresh()
        else:
            parties = self._copies(one)
            parties[0].people[one].status = HERE if plays else AWAY
            self._commit(parties)
        return ""

    def _tick_in_play(self, one: int, plays: bool) -> str:
        if insight.holds_clock(self._loop):
            raise ValueError(_WAIT)
        if not (self._joins(one) if plays else self._leaves(one)):
            who = "joins between turns, if the game has room" if plays else ""
            raise ValueError("a player " + (who or "leaves between turns, if enough others stay"))
        return self._loop.app.context.news.replace("\n", " ")

    def _leaves(self, one: int) -> bool:
        assert self._match
        match = self._match
        side = match.lineup.side_of(one)
        if len(match.lineup.sides[side - 1].people) > 1:
            return has_moved(self._loop, "Leave team", match.names[one])
        return has_moved(self._loop, "Away", match.labels[side - 1])

    def _joins(self, one: int) -> bool:
        assert self._match
        loop, match = self._loop, self._match
        if side := match.lineup.side_of(one):
            return has_moved(loop, "Back", match.labels[side - 1])
        if match.lineup.teams:
            sizes = [(len(match.team(seat).people), seat) for seat in match.table.seats_present]
            return has_moved(loop, "Join team", match.names[one], match.name(min(sizes)[1]))
        return has_moved(loop, "Add", match.names[one]) or has_moved(loop, "Back", match.names[one])

    def change_team(self, one: int) -> None:
        """To the next one."""
        lineup, match = self._shown.lineup, self._match
        side = lineup.side_of(one)
        if not (side and (self._draft or match)):
            raise ValueError("teams change before Start, or between turns")
        old = lineup.sides[side - 1]
        if len(old.people) == 1:
            raise ValueError("that would leave a team empty")
        if match:
            if insight.holds_clock(self._loop):
                raise ValueError(_WAIT)
            present = sorted([match.side(seat) for seat in match.table.seats_present])
            team = match.labels[([other for other in present if other > side] or present)[0] - 1]
            if not (
                self._leaves(one) and has_moved(self._loop, "Join team", match.names[one], team)
            ):
                raise ValueError("teams change between turns")
            return
        lineup.put(side, Side([other for other in old.people if other != one], old.name))
        side = side % len(lineup.sides) + 1
        new = Side(list(lineup.sides[side - 1].people), lineup.sides[side - 1].name)
        new.people.append(one)
        lineup.put(side, new)
        self._refresh()

    def _copies(self, *ids: int) -> list[Party]:
        """Of the evening's party and any draft. The first gets those whom only the draft has."""
        party = self._evening.party.copy()
        for one in ids:
            if one not in party.those(HERE, AWAY):
                party.person(one).status = HERE
                party.people[one].name = self._shown.people[one].name
        party.update({})  # which gives everyone a chair
        return [party, self._draft.copy()] if self._draft else [party]

    def _commit(self, parties: list[Party], typed: dict[int, str] | None = None) -> None:
        """PLAYERS is rewritten too, unless `typed`, the names that have changed, is None."""
        from pentimer.game.roster import mark_listed

        evening, settings, party = self._evening, self._loop.settings, parties[0]
        if typed is not None:
            before = whole_names(evening.party, settings.players)
            ids = party.those(HERE, AWAY)
            while ids and not party.people[ids[-1]].name:
                ids.pop()
            whole = {one: name for one, name in enumerate(before) if name}
            whole.update(typed)
            players = self._keep_list([whole.get(one, party.people[one].name) for one in ids])
            settings.players = evening.players = players
            for each in parties:
                mark_listed(each, ids, players)
        evening.edit(party)
        if self._draft:  # the set-up's screens hold this very one
            self._draft.update(parties[-1].difference(self._draft))
            evening.draft = self._draft
        self._refresh()

    def _refresh(self) -> None:
        """Open the screen afresh. Any menu closes, since it may hold the people as they were."""
        from pentimer.screens.base import BACK
        from pentimer.screens.play import back_in_game, report

        app = self._loop.app
        context, holder = app.context, insight.clock_holder(self._loop)
        if self._draft:
            while (offer := app.screen.offer()).get("party") and not offer.get("is_start"):
                app.follow(BACK, context.now)
                app.work()
            app.follow(app.screen, context.now)
        elif holder:
            if holder.ready.is_of_game:  # it goes on, under its new name
                holder.ready = back_in_game(context)
                holder.title = holder.ready.title
            if app.screen is not holder:
                app.follow(holder, context.now)
            context.stale = True
        elif insight.home(self._loop) is not app.timer:
            app.follow(back_in_game, context.now)
            app.work()
        elif app.screen is not app.timer:
            app.follow(app.timer, context.now)
        if not app.view.running:
            report(context)
