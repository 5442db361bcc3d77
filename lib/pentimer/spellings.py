"""The plain spelling of each character. Only text that is not ASCII needs it loaded."""

from pentimer.accents import UNKNOWN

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


def spelling_of(character: str) -> str:
    code = ord(character)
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


def small(letter: str) -> str:
    """The board's lower() knows no Greek or Cyrillic."""
    code = ord(letter)
    if letter in _GREEK_MARKED:
        code = ord(_GREEK_BARE[_GREEK_MARKED.index(letter) % len(_GREEK_BARE)])
    elif 0x391 <= code <= 0x3A9 or 0x410 <= code <= 0x42F:
        code += 0x20
    elif 0x400 <= code <= 0x40F:
        code += 0x50
    return chr(code)
