"""A second reader of format 4, as docs/saving.md has it. It imports nothing of the firmware."""

import json
import re

SIZE = 4096
BLANK = b"\xff" * SIZE
SYMBOLS = [byte for byte in range(256) if byte.bit_count() == 4]
# Each byte as a letter: a last digit, an earlier one, the six marks, or no symbol at all.
_LETTERS = dict(zip(SYMBOLS, "d" * 48 + "e" * 16 + "USLPGF", strict=True))
_SHAPES = re.compile("e*d|[USGF]|Le*d|Pe*de*d")
_AT_FIRST = {"version": 1, "first": 1}


class Unreadable(Exception):
    pass


def slots(*words):
    return b"".join((word | (word ^ 0xFFFF) << 16).to_bytes(4, "little") for word in words)


def _numbers(symbols):
    value = 0
    for digit in map(SYMBOLS.index, symbols):
        if digit >= 48:
            value = 16 * value + digit - 47
        else:
            yield 48 * value + digit
            value = 0


def _record(image, letters, at):
    """Its kind and its values, or None if it is torn; and where the next begins."""
    if not (shape := _SHAPES.match(letters, at)):
        return None, at + 10
    mark, end = letters[at], shape.end()
    if mark in "de":
        return ("answer", list(_numbers(image[at:end]))), end
    numbers = list(_numbers(image[at + 1 : end]))
    if mark == "P":
        tenths, code = numbers
        return ("T", [tenths, (code + 1) // 2 * (-1) ** code]), end
    if mark != "L":
        return ({"U": "undo", "S": "skip", "G": "T", "F": "full"}[mark], []), end
    body = image[end : end + numbers[0]]
    width = 2 if numbers[0] <= 256 else 3
    end += numbers[0] + width
    if sum(body) + int.from_bytes(image[end - width : end], "little") != 256**width - 1:
        return None, end
    return (chr(body[0]), json.loads(b"[%s]" % body[1:])), end


def _records(image):
    rewritten = int.from_bytes(image[8:10], "little")
    if image[:16] != slots(0x5450, 4, rewritten) + BLANK[:4]:
        raise Unreadable
    letters = "".join(_LETTERS.get(byte, "?") for byte in image)
    at, end, is_torn = 16, max(len(image.rstrip(b"\xff")), rewritten), False
    while at < end:
        record, after = _record(image, letters, at)
        is_whole = record and record[0] != "skip"
        if (is_whole and is_torn) or (not is_whole and at < rewritten):
            raise Unreadable
        if is_whole:
            yield record
        at, is_torn = after, not record


def _fixed(answers, changes, start, count, new_count, *pairs):
    end, growth = start + count, new_count - count
    new = [0] * growth + answers[start + max(0, -growth) : end]
    for place, answer in zip(pairs[::2], pairs[1::2], strict=True):
        new[place] = answer
    moved = [(at + growth if at >= end else min(at, end + growth), it) for at, it in changes]
    return answers[:start] + new + answers[end:], moved


def _game(moves):
    answers, changes = [], []
    for kind, values in moves:
        if kind == "answer":
            answers += values
        elif kind == "F":
            answers, changes = _fixed(answers, changes, *values)
        else:
            changes.append((len(answers), [kind, *values]))
    return {"answers": answers, "changes": changes, "fixes": [it for it, _ in moves].count("F")}


def _party(fields):
    """Those that are not as in a new party. Whoever has no chair takes the last."""
    chairs = fields.get("chairs") or []
    known = chairs + [int(key[1:]) for key in fields if re.fullmatch("[nsxwl][0-9]+", key)]
    fields["chairs"] = chairs + sorted(set(range(max(known, default=-1) + 1)) - set(chairs))
    return {
        key: value
        for key, value in fields.items()
        if (value or (value == {} and key[0] == "/")) and value != _AT_FIRST.get(key)
    }


def read(image):
    """The party's fields, the game in hand, and all else that the flash keeps."""
    games = [{"moves": [], "seconds": 0}]
    fields, kept = {}, {"sound": [], "spelt": [], "clock": [], "is_full": False}
    for kind, values in _records(image) if image != BLANK else ():
        if kind in ("G", "R", "D", "U", "P"):
            fields = _party(fields | values.pop())
        if kind not in ("D", "L", "S", "N", "H", "full"):
            kept["clock"] = values if kind == "T" else []
        if kind == "G":
            games.append({"moves": [], "seconds": 0})
        elif kind == "R":
            games.pop()
        elif kind in ("undo", "U"):
            games[-1]["moves"].pop()
        elif kind in ("answer", "E", "C", "B", "P", "F"):
            games[-1]["moves"].append((kind, values))
        elif kind == "L":
            games[-1]["seconds"] = values[0]
        elif kind == "S":
            kept["sound"] = values
        elif kind == "N":
            kept["spelt"] = [name for name in kept["spelt"] if name != values[0]][-23:] + values
        elif kind == "full":
            kept["is_full"] = True
    return {"fields": fields, "seconds": games[-1]["seconds"]} | _game(games[-1]["moves"]) | kept


NOTHING = read(BLANK)
