"""Turns text into the ASCII that the screen can show."""

UNKNOWN = "\x7f"  # stands for a character that the screen cannot show
LONGEST_NAME = 14
_MOST_KNOWN = 40
_ALPHABETS = range(0x180, 0x2000)  # the letters that may have no spelling here, Greek to Vietnamese

# Runs of letters without their accents, by first code point.
_PLAIN = (
    (0xC0, "AAAAAA?CEEEEIIIIDNOOOOOxOUUUUY??aaaaaa?ceeeeiiiidnooooo?ouuuuy?y"),
    (0x100, "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi??JjKkkLlLlLlL"),
    (0x140, "lLlNnNnNnnNnOoOoOo??RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"),
    (0x1A0, "Oo?????????????Uu"),
    (0x218, "SsTt"),
    (0x1EA0, "AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEeEeEeEeEeIiIi"),
    (0x1ECC, "OoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUuUuYyYyYyYy"),
)
_SPELT = (
    ("\u00df", "ss"),
    ("\u00c6", "Ae"),
    ("\u00e6", "ae"),
    ("\u0152", "Oe"),
    ("\u0153", "oe"),
    ("\u00de", "Th"),
    ("\u00fe", "th"),
    ("\u0132", "IJ"),
    ("\u0133", "ij"),
    ("\u2018\u2019\u201a\u02bb\u02bc\u00b4", "'"),
    ("\u201c\u201d\u201e\u00ab\u00bb", '"'),
    ("\u2010\u2011\u2013\u2014\u2212", "-"),
    ("\t\u00a0\u2009\u202f\u3000", " "),
    ("\ufeff\u200b\u200e\u200f\u00ad\u00b0\x1a", ""),  # invisible marks, and the degree sign
)
_GREEK_BARE = "\u03b1\u03b5\u03b7\u03b9\u03bf\u03c5\u03c9\u03c3"
_GREEK_MARKED = (  # each of those in turn, with its stress or as it ends a word
    "\u03ac\u03ad\u03ae\u03af\u03cc\u03cd\u03ce\u03c2\u0386\u0388\u0389\u038a\u038c\u038e\u038f"
)

_known: dict[str, str] = {}  # since a name takes the board 2 ms to work out


def _fold(character: str) -> str:
    code = ord(character)
    if 32 <= code < 127 or code in (10, 13, 16, 17):  # 16 and 17 are the dial's arrows
        return character
    if 0x300 <= code < 0x370:  # an accent that follows its letter
        return ""
    for first, letters in _PLAIN:
        if code < first:
            break
        if code < first + len(letters) and letters[code - first] != "?":
            return letters[code - first]
    for characters, spelling in _SPELT:
        if character in characters:
            return spelling
    return UNKNOWN


def _unusual(text: str) -> str:
    """Its characters other than plain ASCII. Bytes are far quicker to go through on the board."""
    return str(bytes([code for code in text.encode() if not 32 <= code < 127]), "utf-8")


def fold(text: str) -> str:
    """Text without its accents."""
    for character in set(_unusual(text)):
        text = text.replace(character, _fold(character))
    return text


def plain(name: str) -> str:
    """A name without its case or its accents. What has no plain spelling stays as it is."""
    for character in set(_unusual(name)):
        spelling = _fold(character)
        name = name.replace(character, _small(character) if spelling == UNKNOWN else spelling)
    return " ".join(str(name.encode().lower(), "utf-8").split())


def _small(letter: str) -> str:
    """The board's lower() knows no Greek or Cyrillic."""
    code = ord(letter)
    if letter in _GREEK_MARKED:
        code = ord(_GREEK_BARE[_GREEK_MARKED.index(letter) % len(_GREEK_BARE)])
    elif 0x391 <= code <= 0x3A9 or 0x410 <= code <= 0x42F:
        code += 0x20
    elif 0x400 <= code <= 0x40F:
        code += 0x50
    return chr(code)


def readable(name: str) -> str:
    """What the screen shows of a name, or "" if it can show nothing that would tell whose it is."""
    if name in _known:
        return _known[name]
    shown = name
    unusual = _unusual(name)
    for character in unusual:
        spelling = _fold(character)
        if spelling == UNKNOWN and ord(character) in _ALPHABETS:
            # A lost letter would make another word, so all of that word goes.
            shown = " ".join([word for word in shown.split() if character not in word])
        shown = shown.replace(character, spelling if " " <= spelling < UNKNOWN else "")
    if unusual and shown.encode().lower() == shown.encode().upper():  # no letter is left
        shown = ""
    if len(_known) == _MOST_KNOWN:
        _known.clear()
    _known[name] = shown = " ".join(shown.split())[:LONGEST_NAME].rstrip()
    return shown
