"""Writes the tables of the wiring guide and of the board's page, and the breadboard's picture."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from . import breadboard, catalogue, circuit
from .diagram import diagram

DOCS = Path(__file__).resolve().parents[1] / "docs"
GOES_TO = {
    "GP2": "The button, and the pen's",
    "GP3": "The screen's reset",
    "GP4": "The screen's data",
    "GP5": "The screen's clock",
    "GP6": "The dial's A",
    "GP7": "The dial's B",
    "GP8": "The dial's switch",
    "GP10": "The piezo",
    "GP14": "The servo's signal",
    "GP16": "The ring's IN",
    "GP22": "The booster's enable, on the carrier",
}


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |".replace("|  |", "| |") for row in (heading, *rows)]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:]])


def _pins() -> str:
    used = {net for part in circuit.CARRIER for net in part.nets.values() if net.startswith("GP")}
    rows = [(pin, n, GOES_TO[pin]) for n, pin in enumerate(circuit.PINS, 1) if pin in used]
    return _table(("Pico", "Pin number", "Goes to"), rows)


def _note(link: breadboard.Link) -> str:
    """A link is a plain wire unless this names its part."""
    return link.note if link.part == "wire" else f"**{link.part}**. {link.note}".rstrip(". ")


def _stage(stage: int) -> str:
    links = [link for link in breadboard.links() if link.stage == stage]
    return _table(("From", "To", "Note"), [(link.start, link.end, _note(link)) for link in links])


def _leads() -> str:
    leads = [part for part in circuit.CARRIER if part.value[:2] in ("XH", "PH")]
    rows = [(part.name, part.value, ", ".join(part.nets)) for part in leads]
    return _table(("Lead", "Plug", "Its wires, from pin 1"), rows)


def _with_tables(page: str, tables: list[str]) -> str:
    """Each takes the place of the page's next table that has the same heading."""
    text, start = (DOCS / page).read_text("utf-8"), 0
    for table in tables:
        start = text.index(table.partition("\n")[0], start)
        text = text[:start] + table + re.sub(r"\A.*(\n\|.*)*", "", text[start:])
        start += len(table)
    return text


def files() -> dict[str, str]:
    """What each file under docs/ should hold."""
    stages = [_stage(stage) for stage, _ in enumerate(circuit.BREADBOARD, 1)]
    heading, *parts = catalogue.parts_list()
    return {
        "wiring.md": _with_tables("wiring.md", [*stages, _pins()]),
        "board.md": _with_tables("board.md", [_table(heading, parts), _leads()]),
        "pictures/wiring.svg": diagram(),
    }


if __name__ == "__main__":
    for name, text in files().items():
        (DOCS / name).write_text(text, "utf-8")
