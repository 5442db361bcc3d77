"""The keys of settings.toml, and what a value means to each. A ValueError says what to write."""

import re

from pentimer.accents import fold, readable
from pentimer.settings import Settings
from pentimer.settings.syntax import MIXED

_COMMENT = r"(^|\s)(#|#\D.*?|//.*?)$"  # but not in C#, or #1 Dad
_COLUMNS = "[,;\t][^\n]*?[^,;\n]\n"  # a row of several, with no comma to join it to the next
_LAST_AND = ",?[ ,][Aa][Nn][Dd] ([^,]*?)$"
# A name starts with a letter, or as in 4A and #1 Dad. It closes no bracket or quote of the list's.
_NO_NAME = r'^\d*?[ -"$-/:-@\[-`{-~]|^#\D|^\d+?$|^[^\[]*?\]$|^[^"]*?"$'
_SEVERAL = 'write the names, as in "Ann, Bo, Cy"'
_SYNONYMS = {"on": "yes", "true": "yes", "1": "yes", "off": "no", "false": "no", "0": "no"}

# Each key, with its default. Unless it is a pin, or takes yes or no, it is in a table below.
KEYS = {name.upper(): value for name, value in Settings.__dict__.items() if name[0] != "_"}
_SPANS = {"PIXELS": (12, 24), "SCREEN_OFFSET": (0, 4)}
_SPANS.update(dict.fromkeys(("SERVO_OUT", "SERVO_IN", "SERVO_LAST"), (0, 180)))
# The words that it takes, and any that stand for something else.
_WORDS: dict[str, tuple[str, dict[str, object]]] = {
    "SOUND": ("on, off, quiet or alarm only", {"yes": "on", "no": "off"}),
    "TIP": ("gradual, snap or off", {"no": "off"}),
    "SCREEN": ("auto, ssd1306, ssd1309 or sh1106", {}),
    "CELLS": ("no, alkaline or nimh", {"no": None, "yes": "nimh"}),
}


def meaning(key: str, value: str | list[str]) -> object:
    text = value if isinstance(value, str) else ", ".join(value)
    if len(text) > 1000:
        raise ValueError("the value is over 1,000 characters")
    if key == "PLAYERS":
        return _names(_parted(value) if isinstance(value, str) else value)
    text = fold(text).lower().strip().rstrip(",;. ")
    if KEYS[key] is None and text in ("", "none"):
        return None
    if key in _FUNCTIONS:
        return _FUNCTIONS[key](text)
    if key in _SPANS:
        return _whole(text, *_SPANS[key])
    if key.startswith("PIN_"):
        return _pin(text or KEYS[key])
    choices, others = _WORDS.get(key, ("yes or no", {"yes": True, "no": False}))
    word = _SYNONYMS.get(text, text.replace("-", " "))
    if word not in others and word not in choices.replace(" or ", ", ").split(", "):
        raise ValueError("write " + choices)
    return others.get(word, word)


def _number(text: str) -> float:
    """Any of TOML's numbers, or one with a decimal comma. What is neither gives -1."""
    if not re.match(r"[-+.,]?\d", text) or re.match(r"[1-9]\d*?,\d\d\d", text):
        return -1  # float() would take "nan", and 1,000 is not 1
    text = text.replace("_", "").replace(",", ".")
    try:
        return int(text, 0) if text[:2] in ("0x", "0o", "0b") else float(text)
    except ValueError:
        return -1


def _whole(text: str, low: int, high: int) -> int:
    if not low <= (number := _number(text)) <= high or number % 1:
        raise ValueError(f"'{readable(text)}' is not a whole number from {low} to {high}")
    return int(number)


def _counts(text: str) -> int:
    if (counts := _number(text)) not in (1, 2, 4):
        raise ValueError("write 1, 2 or 4")
    return int(counts)


def _fraction(text: str) -> float:
    share = _number(text.rstrip("% ")) / (100 if text.endswith("%") else 1)
    if not 0 <= share <= 1:
        raise ValueError("write 0 to 1, or 0% to 100%")
    return share


def _lengths(text: str) -> list[int]:
    # One digit straight after a comma looks like tenths, unless the whole list is so tight.
    if re.search(r"\d,\d(\D|$)", text) and re.search("^[^,]*?,[^,]*?$|[ ;]", text):
        raise ValueError("a comma may be a decimal point; space the list evenly")
    lengths, plain = set(), []
    for typed in text.replace(";", ",").split(","):
        with_colons = re.sub(" ?m(in(ute)?s?)? ?", ":", typed)
        for word in re.sub(" ?s(ec(ond)?s?)?", "s ", with_colons).split():
            minutes, colon, seconds = word.rstrip("s").rpartition(":")
            length = _number(seconds or "0")
            if colon:
                length = 60 * _number(minutes) + length if 0 <= length < 60 else 0
            if not 1 <= length <= 3600 or length % 1:
                raise ValueError(f"'{readable(typed)}' is not a length from 1 s to 60:00")
            lengths.add(int(length))
            if word.isdigit() and length not in plain:
                plain.append(length)
    if plain and "m" in text:
        is_small = min(plain) < max(10, max(lengths) / 60)  # 1, 2, 5 min
        falls = 60 >= plain[0] > plain[-1] and re.search("m[a-z]*$", text)  # 30, 15, 10 min
        if is_small or falls:
            raise ValueError("give each length its unit, as in 5 s, 2 min")
    if not 1 <= len(lengths) <= 10:
        raise ValueError("give 1 to 10 lengths")
    return sorted(lengths)


def _pin(text: str) -> str:
    """Whether the board has it is for the board to say."""
    name = re.sub(r"^GP(IO)?[ _]?0?(\d)", r"GP\2", text.upper().replace("BOARD.", ""))
    if len(name) > 20 or not re.match(r"[A-Z]\w*$", name):  # a number may be the leg's or the GP's
        raise ValueError("write the pin's name, such as GP3")
    return name


def _names(names: list[str]) -> list[str]:
    if len(names) > 24:
        raise ValueError("there are more than 24 names")
    if len(names) == 1 and "," in names[0]:
        raise ValueError(_SEVERAL)
    names = [" ".join(name.split()) for name in names]
    return names if any(names) else []


def _parted(text: str) -> list[str]:
    """The names in one piece of text: Ann, Bo and Cy."""
    if "\n" in text:  # a pasted list, perhaps with comments
        rows = [re.sub(_COMMENT, "", row).strip() for row in text.split("\n")]
        text = "\n".join(filter(None, rows))
    text = text.rstrip(",; ")
    if ("," in text and ";" in text) or re.search(_COLUMNS, text):
        raise ValueError(MIXED)
    text = re.sub("[,;]?\n,?|;", ",", text)
    if text.lower().replace(",", " ").count(" and ") == 1:  # with more of them, they are teams
        text = re.sub(_LAST_AND, r",\1", text)
    names = text.split(",", 24)
    for name in names:
        if re.search(_NO_NAME, fold(name).strip()) and readable(name):
            raise ValueError(f"'{readable(name)}' is not a name; mend it, or quote it in [ ]")
    if "," not in text and re.search("[ /|].*?[ /|]", text.strip()):  # Ann Bo Cy
        raise ValueError(_SEVERAL)
    return names


_FUNCTIONS = {"PRESETS": _lengths, "BRIGHTNESS": _fraction, "DIAL_COUNTS": _counts}
