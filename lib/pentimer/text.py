"""Turns text in any common encoding into the ASCII that the screen can show.

The board's `bytes.decode` knows only UTF-8 and has no "replace", so the rest is done by hand.
"""

from pentimer.keyfile import UNKNOWN as UNKNOWN

# Windows-1252 from 0x80 to 0x9F; elsewhere its bytes are their own code points.
WINDOWS = (
    "\u20ac\ufffd\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160"
    "\u2039\u0152\ufffd\u017d\ufffd\ufffd\u2018\u2019\u201c\u201d\u2022"
    "\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\ufffd\u017e\u0178"
)
# Runs of letters without their accents, by first code point.
PLAIN = (
    (0xC0, "AAAAAA?CEEEEIIIIDNOOOOOxOUUUUY??aaaaaa?ceeeeiiiidnooooo?ouuuuy?y"),
    (0x100, "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi??JjKkkLlLlLlL"),
    (0x140, "lLlNnNnNnnNnOoOoOo??RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"),
    (0x1A0, "Oo?????????????Uu"),
    (0x218, "SsTt"),
    (0x1EA0, "AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEeEeEeEeEeIiIi"),
    (0x1ECC, "OoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUuUuYyYyYyYy"),
)
SPELT = (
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


def _fold(code: int) -> str:
    if 32 <= code < 127 or code in (10, 13, 16, 17):
        return chr(code)
    if 0x300 <= code < 0x370:  # an accent that follows its letter
        return ""
    for first, letters in PLAIN:
        if first <= code < first + len(letters) and letters[code - first] != "?":
            return letters[code - first]
    if not 0xD800 <= code < 0xE000 and code < 0x10000:
        for characters, spelling in SPELT:
            if chr(code) in characters:
                return spelling
    return UNKNOWN


def fold(text: str) -> str:
    """Text without its accents."""
    return "".join([_fold(ord(character)) for character in text])


def to_ascii(data: bytes) -> str:
    """A file in UTF-8, UTF-16 or Windows-1252, without its accents."""
    folded = bytearray()
    if data[:2] in (b"\xff\xfe", b"\xfe\xff") or data.count(b"\0") > len(data) // 4:
        low = int(data[:2] == b"\xfe\xff" or data[0] == 0)
        for at in range(0, len(data) - 1, 2):
            folded.extend(_fold(data[at + low] | data[at + 1 - low] << 8).encode())
    else:
        for line in data.split(b"\n"):  # line by line, since two editors may have had a go
            try:
                for character in str(line, "utf-8"):
                    folded.extend(_fold(ord(character)).encode())
            except UnicodeError:
                for byte in line:
                    code = ord(WINDOWS[byte - 0x80]) if 0x80 <= byte < 0xA0 else byte
                    folded.extend(_fold(code).encode())
            folded.extend(b"\n")
    # TOML's escapes.
    parts = str(folded, "utf-8").replace('\\"', "'").split("\\u")
    for place in range(1, len(parts)):
        digits, rest = parts[place][:4], parts[place][4:]
        valid = len(digits) == 4 and not digits.strip("0123456789abcdefABCDEF")
        parts[place] = _fold(int(digits, 16)) + rest if valid else "\\u" + digits + rest
    return "".join(parts).replace("\x10", UNKNOWN).replace("\x11", UNKNOWN)
