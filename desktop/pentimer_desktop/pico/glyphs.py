"""Reads lines of text back from the panel's pixels."""

from __future__ import annotations

from pentimer.output.font import DIVIDER, LARGE, LEFT, MEDIUM, RIGHT, SMALL, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# For each font: its width, its height in pages, and its characters by their pixels.
_FONTS = [
    (
        font.bands[0].width,
        len(font.bands),
        {
            b"".join(
                band.columns[n * band.width : (n + 1) * band.width] for band in font.bands
            ): glyph
            for n, glyph in enumerate(font.characters)
        },
    )
    for font in (LARGE, MEDIUM, SMALL)
]


def read_line(pages: bytes) -> tuple[str, int]:
    """The text whose top is the first of `pages`, and how many pages it takes."""
    for width, height, glyphs in _FONTS:
        rows = [pages[n : n + WIDTH] for n in range(0, height * WIDTH, WIDTH)]
        for count in (WIDTH // width, WIDTH // width - 1):  # lines are centred: two grids
            left = (WIDTH - count * width) // 2
            cells = (
                b"".join(row[x : x + width] for row in rows)
                for x in range(left, left + count * width, width)
            )
            try:
                text = "".join(glyphs[cell] for cell in cells)
            except KeyError:
                continue
            if text.strip():
                return text, height
    return "(unreadable)" if any(pages[:WIDTH]) else "", 1


def read_lines(picture: bytes, read: Callable[[bytes], tuple[str, int]] = read_line) -> list[str]:
    """The lines, top to bottom. `read` may be a `read_line` that remembers."""
    lines, page = [], 0
    while page < 8:
        text, height = read(picture[page * WIDTH : (page + 4) * WIDTH])
        if text:
            lines.append(" ".join(text.replace(DIVIDER, " ").split()))
        page += height
    return lines


def printable(line: str) -> str:
    """The line with < and > for the dial's arrows."""
    return " ".join(line.replace(LEFT, "<").replace(RIGHT, ">").split())
