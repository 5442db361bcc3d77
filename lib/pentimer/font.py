"""Draws text into the screen's pages, which are bands 8 pixels high, one byte a column."""

LEFT = "\x11"  # the arrows either side of whatever the dial changes
RIGHT = "\x10"
ASCII = "".join([chr(code) for code in range(32, 127)]) + LEFT + RIGHT
WIDTH = 128


class Band:
    """One page's worth of every glyph in a font."""

    def __init__(self, characters: str, width: int, columns: bytes) -> None:
        self.characters = characters
        self.width = width
        self.columns = columns

    def paint(self, text: str, line: bytearray) -> None:
        """Centre `text` in `line[1:]`. It goes byte by byte because slices make garbage."""
        width, columns = self.width, self.columns
        x = 1 + (WIDTH - len(text) * width) // 2
        for margin in range(1, x):
            line[margin] = line[WIDTH + 1 - margin] = 0
        for character in text:
            start = max(0, self.characters.find(character)) * width
            for column in range(start, start + width):
                line[x] = columns[column]
                x += 1


with open(__file__.rsplit(".", 1)[0] + ".bin", "rb") as _file:
    SMALL, MEDIUM, LARGE = [
        [Band(characters, width, _file.read(len(characters) * width)) for _ in range(pages)]
        for characters, width, pages in (
            (ASCII, 6, 1),
            (ASCII, 8, 2),
            (" 0123456789+-" + LEFT + RIGHT, 24, 4),
        )
    ]
