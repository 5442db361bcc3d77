"""Places what a screen shows, from the top down, by the fonts' sizes."""

from __future__ import annotations

from pentimer.accents import UNKNOWN, fold
from pentimer.output.font import DIVIDER, LARGE, LEFT, MEDIUM, RIGHT, SMALL, Font
from pentimer.output.view import PAGES, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_FOOTER = PAGES - 1
PROMPT_ROWS = 2
SELECTION = MEDIUM.columns - 2  # the room between the dial's arrows
CELL = SMALL.columns // 2  # of a grid
ROWS_A_PAGE = 3  # in large type
_NUMERIC = "0123456789+-"


def page(
    view: View,
    title: str = "",
    *,
    heading: str = "",
    aside: str = "",
    prompt: str | None = None,
    selection: str = "",
    pairs: Sequence[tuple[str, str]] = (),
    number: str = "",
    rows: Sequence[str] = (),
    left: str = "",
    right: str = "",
) -> None:
    """Show these things, in this order. Whatever is left out takes no room.

    `heading` and `rows` are small, and `aside` stands to the right of the title. `selection` is
    what the dial changes. A pair is a name, with a value at the right unless it is empty.
    `number` is in large digits. `left` and `right` are the bottom line, which says what the
    controls do. If there is too much, the title shrinks, and then the number.
    """
    prompts = [] if prompt is None else wrap(prompt)[:PROMPT_ROWS] or [""]
    spare = _FOOTER - len(prompts) - len(rows) - 2 * len(pairs)
    spare -= (1 if heading else 0) + (2 if title else 0) + (2 if selection else 0)
    spare -= 4 if number else 0
    top = view.focus = 0
    if heading:
        top = _write(view, top, heading, SMALL)
    if aside:
        top = _write(view, top, spread(title, aside, MEDIUM.columns), MEDIUM)
    elif title:
        is_crowded = len(title) > MEDIUM.columns or spare < 0
        top = _write(view, top, title, SMALL if is_crowded else MEDIUM)
        spare += int(is_crowded)
    for row in prompts:
        top = _write(view, top, row, SMALL)
    if selection:
        view.focus = top
        top = _write(view, top, arrows(fit(selection, SELECTION)), MEDIUM)
    for name, value in pairs:
        top = _write(view, top, spread(name, value, MEDIUM.columns) if value else name, MEDIUM)
    if number:
        view.focus = top
        is_crowded = len(number) > LARGE.columns or spare < 0
        top = _write(view, top, number, MEDIUM if is_crowded else LARGE)
    for row in rows:
        if top < _FOOTER:
            top = _write(view, top, row, SMALL)
    for blank in range(top, _FOOTER):
        view.texts[blank] = b""
    if view.caution and top:
        left = view.caution
        right = right if len(left) + len(right) + 2 <= SMALL.columns else ""
    _write(view, _FOOTER, spread(left, right) if right else left, SMALL)
    view.drawings += 1


def renumber(view: View, number: str) -> None:
    """Change the page's number and nothing else, which makes next to no garbage."""
    _write(view, view.focus, number, LARGE if view.bands[view.focus] in LARGE.bands else MEDIUM)
    view.drawings += 1


def retitle(view: View, title: str, aside: str, font: Font = MEDIUM) -> None:
    """The same for a title at the top."""
    _write(view, 0, spread(title, aside, font.columns), font)
    view.drawings += 1


def footer(view: View, text: str) -> None:
    """Change only the bottom line."""
    _write(view, _FOOTER, text, SMALL)
    view.drawings += 1


def message(view: View, text: str, keeps_controls: bool) -> None:
    """Cover the page with a title and the lines under it. Its bottom line stays, if still true."""
    title, _, text = text.partition("\n")
    rows = wrap(text)
    controls = str(view.texts[_FOOTER], "utf-8") if keeps_controls else "press:ok"
    left = "More on the console" if len(rows) > _FOOTER else controls
    page(view, title, rows=rows, left=left)


def arrows(text: str) -> str:
    """Marks what the dial changes and a press takes."""
    return LEFT + text + RIGHT


def in_minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def duration(seconds: int, unit: str = " s") -> str:
    """In seconds for as long as a rulebook would give them."""
    return in_minutes(seconds) if seconds > 180 else f"{seconds}{unit}"


def fit(text: str, room: int) -> str:
    """Text cut to fit. A number is left out whole, since a part of it would be another number."""
    if len(text) <= room:
        return text
    return text[:room].rstrip(_NUMERIC) if text[room] in _NUMERIC else text[:room]


def spread(left: str, right: str, columns: int = SMALL.columns) -> str:
    """A line with text at both ends. The left one is cut to make room."""
    left = fit(left, max(0, columns - len(right) - 1))
    return left + " " * (columns - len(left) - len(right)) + right


def wrap(*texts: str) -> list[str]:
    """Small rows, broken after each text, at newlines, and at spaces where there are any."""
    rows = []
    for rest in [line for text in texts for line in text.split("\n")]:
        while len(rest) > SMALL.columns:
            space = rest.rfind(" ", 1, SMALL.columns + 1)
            end = space if space > 0 else SMALL.columns
            rows.append(rest[:end])
            rest = rest[end:].lstrip()
        if rest:
            rows.append(rest)
    return rows


def _write(view: View, top: int, text: str, font: Font) -> int:
    """Set a line whose top is at this page, and return the page below it."""
    codes = text.encode()
    if len(codes) > len(text):
        codes = fold(text).replace(UNKNOWN, "?").encode()
    if len(codes) > font.columns:
        codes = fit(str(codes, "utf-8"), font.columns).encode()
    for band in font.bands:
        view.bands[top] = band
        view.texts[top] = codes
        top += 1
    return top


class Row:
    """`number` is what the table knows them by, and the best `rank` is the least."""

    gain = 0
    is_away = False

    def __init__(self, number: int, name: str, total: Any, rank: object) -> None:
        self.number = number
        self.name = name
        self.total = total
        self.rank = rank


def ranked(rows: list[Row]) -> list[Row]:
    """Best first. The board's sort is not stable, so a tie goes by their old places."""
    return [row for _, _, row in sorted([(row.rank, n, row) for n, row in enumerate(rows)])]


def short_name(row: Row, others: list[Row], room: int) -> str:
    """A name cut to fit. If it would read like another, it ends in its own number or its row's."""
    name = row.name
    if len(name) <= room:
        return name
    number = str(row.number)
    if name.endswith(number) and name in ("Seat " + number, "Team " + number):
        return "#" + number
    start = name[:room]
    alike = [other.name for other in others if other.name.startswith(start)]
    own = name.split(" ")[-1] if name[-1].isdigit() else ""
    if own.isdigit() and [other.split(" ")[-1] for other in alike].count(own) == 1:
        number = " " + own
    elif len(alike) < 2:
        return fit(name, room)
    return name[: max(1, room - len(number))] + number


def grid(rows: list[Row], room: int, style: str = "{}") -> list[str]:
    """So many small rows at most: one each, with their gains, or else two columns."""
    if len(rows) <= room:
        return [_line(row, rows, style.format(row.total)) for row in rows]
    cells = []
    for row in rows if len(rows) <= 2 * room else rows[: 2 * room - 1]:
        figure = "away" if row.is_away else style.format(row.total)
        cells.append(spread(short_name(row, rows, CELL - 1 - len(figure)), figure, CELL))
    down = (len(cells) + 1) // 2
    cells.append(
        spread(f"{len(rows) - len(cells)} more" if len(cells) < len(rows) else "", "", CELL)
    )
    return [cells[line] + DIVIDER + cells[line + down] for line in range(down)]


def _line(row: Row, rows: list[Row], total: str) -> str:
    gain = "away" if row.is_away else f"{row.gain:+d}" if row.gain else ""
    figures = f"{gain} {total:>4}".lstrip()
    if len(figures) > SMALL.columns - 4:
        figures = total
    return spread(short_name(row, rows, SMALL.columns - 1 - len(figures)), figures)


def pairs(rows: list[Row], top: int, margin: int = 0) -> list[tuple[str, str]]:
    """The page of large type that begins at row `top`."""
    found = []
    for row in rows[top : top + ROWS_A_PAGE]:
        figure = f"away {row.total}" if row.is_away and not margin else str(row.total)
        found.append((short_name(row, rows, MEDIUM.columns - 1 - margin - len(figure)), figure))
    return found
