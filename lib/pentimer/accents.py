"""Turns text into the ASCII that the screen can show."""

UNKNOWN = "\x7f"  # stands for a character that the screen cannot show
LONGEST_NAME = 14
_MOST_KNOWN = 40
_ALPHABETS = range(0x180, 0x2000)  # the letters that may have no spelling here, Greek to Vietnamese

_known: dict[str, str] = {}  # since a name takes the board 2 ms to work out


def _fold(character: str) -> str:
    if character in "\n\r\x10\x11":  # the last two are the dial's arrows
        return character
    from pentimer.spellings import spelling_of

    return spelling_of(character)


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
        from pentimer.spellings import small

        spelling = _fold(character)
        name = name.replace(character, small(character) if spelling == UNKNOWN else spelling)
    return " ".join(str(name.encode().lower(), "utf-8").split())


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
    shown = " ".join(shown.split())[:LONGEST_NAME].rstrip()
    _known[name] = name if shown == name else shown  # most names need no second copy
    return _known[name]
