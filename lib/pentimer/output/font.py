"""Draws text into the screen's pages, which are bands 8 pixels high, one byte a column."""

LEFT = "\x11"  # the arrows either side of whatever the dial changes
RIGHT = "\x10"
DIVIDER = "\x13"  # a dotted line between two columns
_ASCII = str(bytes(range(32, 127)), "utf-8") + LEFT + RIGHT
_DIGITS = " 0123456789+-" + LEFT + RIGHT + ":"
WIDTH = 128


class Band:
    """One page's worth of every glyph in a font."""

    def __init__(self, places: bytearray, width: int, columns: bytes) -> None:
        self.places = places  # of each character's glyph, by its code
        self.width = width
        self.columns = columns

    def margin(self, text: bytes) -> int:
        """Text is centred: this many columns are blank on either side."""
        return (WIDTH - len(text) * self.width) // 2

    def whole(self, text: bytes) -> bytes:
        """All the columns: far quicker than `paint`, but with garbage."""
        width = self.width
        starts = [self.places[code] * width for code in text]
        line = bytes(self.margin(text)) + b"".join([self.columns[at : at + width] for at in starts])
        return line + bytes(WIDTH - len(line))

    def paint(self, text: bytes, left: int, right: int, line: bytearray) -> None:
        """Put the columns from `left` to `right` in `line[1:]`: singly, as slices make garbage."""
        width = self.width
        columns = self.columns
        margin = self.margin(text)
        at = 1
        while left < right:
            cell = (left - margin) // width
            skipped = (left - margin) % width
            count = min(width - skipped, right - left)
            glyph = self.places[text[cell]] if 0 <= cell < len(text) else 0  # the first is blank
            source = glyph * width + skipped
            for column in range(source, source + count):
                line[at] = columns[column]
                at += 1
            left += count


class Font:
    """Glyphs of one width, read from the font file as a band for each page of their height."""

    def __init__(self, characters: str, width: int, pages: int) -> None:
        self.characters = characters
        self.columns = WIDTH // width  # how many characters fit on a line
        places = bytearray(128)
        codes = characters.encode()
        for place in range(len(codes)):
            places[codes[place]] = place
        size = len(characters) * width
        self.bands = [Band(places, width, _file.read(size)) for _ in range(pages)]


with open(__file__.rsplit(".", 1)[0] + ".bin", "rb") as _file:
    SMALL = Font(_ASCII + DIVIDER, 6, 1)
    MEDIUM = Font(_ASCII, 8, 2)
    LARGE = Font(_DIGITS, 21, 4)  # six to a line, for 180:00
