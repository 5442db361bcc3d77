"""People's names as they were typed, which the little screen may be unable to draw."""

from __future__ import annotations

from pentimer.accents import LONGEST_NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.game.party import Party

_BETWEEN_NAMES = (": ", ", ", "'s ")  # in a label or a question


def whole_names(party: Party, players: list[str]) -> list[str]:
    """By id. The save keeps only the start of a long name, so the rest comes from `players`."""
    unused = list(players)
    names = [person.name for person in party.people]
    for number in party.chairs:
        longer = [typed for typed in unused if typed[:LONGEST_NAME] == names[number]]
        if longer and party.people[number].listed:
            names[number] = longer[0]
            unused.remove(longer[0])
    return names


class Names:
    """`people` goes by id. One who has no name is called what the screen calls them."""

    def __init__(self, party: Party, players: list[str]) -> None:
        whole, shown = whole_names(party, players), party.names()
        self.people = [
            f"{name} {number + 1}" if name and whole.count(name) > 1 else name or shown[number]
            for number, name in enumerate(whole)
        ]
        self._typed: dict[str, str] = {}
        for called in (party.names(False), shown):
            for number, name in enumerate(whole):
                if name and called[number] != f"{name} {number + 1}":  # that tells two apart
                    self._typed[called[number]] = self.people[number]

    def retyped(self, text: str, marks: tuple[str, ...] = _BETWEEN_NAMES) -> str:
        """Words of the screen, in which each name that stands by itself is as it was typed."""
        if text in self._typed or not marks:
            return self._typed.get(text, text)
        return marks[0].join([self.retyped(part, marks[1:]) for part in text.split(marks[0])])
