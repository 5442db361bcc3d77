"""The grammar of settings.toml, which is TOML's with room for what people type.

A line is a key, "=" or ":", a value, and perhaps a comment. A value is bare text, or items between
brackets, or quoted items. Commas or semicolons part the items.
"""

import re

MIXED = "use commas or semicolons or lines, but only one kind; # starts a comment"
NOT_UTF_8 = "save the file as UTF-8"
_MISSING = "a comma, quote or bracket is missing or doubled"
_MORE = "# starts a comment; put all the rest in one pair of quotes"
_QUOTES = ('"', "'")
# Patterns that meet long text repeat lazily, since a greedy * recurses on the board.
_ITEM_ENDS = r"\s*?([,;\]#]|//|$)"
# Bare text that may be a list or a remark: "Ann ; the host", "Ann, #1 Dad" or "C#, Bo".
_REMARK = r"([^;#/]*? )?; [^;]*?$|([^#/]*?,[^#/]*?| *?)#(\d|\S.*?,)|[^#/\d]*?#\d*?,"
_ESCAPE = '\\\\(uXXXX|U000XXXXX|["\\\\nrt]|[ \t]*?\n|)'.replace("X", "[0-9a-fA-F]")
_ESCAPED = {"": "\\", '"': '"', "\\": "\\", "n": "\n", "r": "\n", "t": " "}
# For a plain mark, the pattern of what other keyboards and word processors type in its place.
_SPACES = {"": "\ufeff", " ": "\u00a0|\u202f|\u3000"}
_COMMAS = {",": "\u3001|\uff0c|\u060c", ";": "\uff1b", '", "': "\u201d, ?\u201c"}
_CURLY = {'"': "\u201c|\u201d|\u201e|\u00ab|\u00bb", "'": "\u2018|\u2019|\u201a"}


class Lines:
    """A finger in the text: `rest` is what is left of line `number`. A fault is a ValueError."""

    number = 0

    def __init__(self, data: bytes) -> None:
        self.all = data.split(b"\n")

    def next_line(self) -> None:
        if self.number == len(self.all):
            raise ValueError("a bracket or a quote is not closed")
        line = self.all[self.number]
        self.number += 1
        try:
            text = str(line, "utf-8")  # line by line, so that a wrong byte costs only its own
        except UnicodeError:
            raise ValueError(NOT_UTF_8) from None
        self.rest = _plain(_plain(text, _SPACES), _COMMAS) if len(text) < len(line) else text

    def peek(self, in_brackets: bool = False) -> str:
        """The next character that counts, or "" at a comment or the end of the line."""
        while (rest := self.rest.lstrip())[:1] in "#" or rest.startswith("//"):
            if not in_brackets:  # where a list may run over lines
                return ""
            self.next_line()
        is_curly = rest[0] > "~" and _plain(rest[0], _CURLY) in _QUOTES
        self.rest = _plain(rest, _CURLY) if is_curly else rest
        return self.rest[0]

    def key(self) -> tuple[str, str]:
        """The next line's, spelt as ours are, and its sign. A comment or a [section] has none."""
        self.next_line()
        mark = self.peek()
        if not mark or re.match(r";|\[[^=]*?(#|$)", self.rest):
            return "", ""
        head, sign, self.rest = self.rest.partition(":" if ":" in self.rest.split("=")[0] else "=")
        head = head.strip()
        if mark in _QUOTES and head.endswith(mark):
            head = head[1:-1]
        return "_".join(head.upper().replace("-", " ").split(None, 4)), sign

    def value(self, is_ours: bool) -> str | list[str]:
        """What is wrong with another program's is not for us to say."""
        number = self.number
        try:
            return self._value()
        except ValueError:
            self.number = number  # the lines that it ran into get their own turn
            if is_ours:
                raise
            return ""

    def _value(self) -> str | list[str]:
        mark = self.peek()
        if mark == "[":
            self.rest = self.rest[1:]
            items = self._items("]")
            self.rest = self.rest.lstrip("] ;")
            if self.peek():
                raise ValueError(_MORE)
            return items
        if mark not in _QUOTES and re.match(_REMARK, self.rest):
            raise ValueError(_MORE)
        items = self._items("") if mark in _QUOTES else [self._bare("(#|//)")]
        if len(items) > 1 and re.search("[,;]", "".join(items)):  # "Ann, Bo", "Cy": two, or three?
            raise ValueError(_MORE)
        return items if len(items) > 1 else items[0]

    def _items(self, end: str) -> list[str]:
        items: list[str] = []
        separators = ""
        while (mark := self.peek(bool(end))) != end:
            if len(items) == 100:
                raise ValueError("there are more than 100 items")
            if len(set(separators)) > 1:
                raise ValueError(MIXED)
            if mark in _QUOTES:
                item = self._quoted(mark)
            elif not end:
                raise ValueError(_MORE)
            elif "=" in (item := self._bare(_ITEM_ENDS)) or mark in "[]":  # the next setting
                raise ValueError(_MISSING)
            items.append(item)
            if self.peek(bool(end)) in (",", ";"):
                separators += self.rest[0]
                self.rest = self.rest[1:]
        return items

    def _bare(self, ends: str) -> str:
        text = _before(ends, self.rest)
        self.rest = self.rest[len(text) :]
        if re.search("\"|[ ,]'|'$", text):
            raise ValueError(_MISSING)
        return text

    def _quoted(self, mark: str) -> str:
        quote = mark * 3 if self.rest.startswith(mark * 3) else mark
        self.rest = self.rest[len(quote) :]
        text = ""
        while (end := _closing(self.rest, quote)) < 0:
            if quote != mark:
                text += self.rest + "\n"
                self.next_line()
            elif (straight := _plain(self.rest, _CURLY)) != self.rest:
                self.rest = straight
            else:
                raise ValueError(_MISSING)
        text += self.rest[:end]
        self.rest = self.rest[end + len(quote) :]
        return _unescaped(text) if mark == '"' else text


def _before(pattern: str, text: str) -> str:
    """The text up to the pattern, or all of it."""
    found = re.match("(.*?)" + pattern, text)
    return found.group(1) if found else text


def _closing(text: str, quote: str) -> int:
    """Where the quote is that ends the item, or -1. In 'O'Neill' it is the last."""
    text = text.replace("\\\\", "__").replace('\\"', "__") if '"' in quote else text
    inside = _before(quote + _ITEM_ENDS, text)
    return -1 if inside == text or re.search("(^|[ ,.'\"])" + quote, inside) else len(inside)


def _plain(text: str, marks: dict[str, str]) -> str:
    for mark, pattern in marks.items():
        text = re.sub(pattern, mark, text)
    return text


def _unescaped(text: str) -> str:
    """TOML's escapes as their characters. A backslash that starts none of them stays."""
    done = ""
    while "\\" in text and (found := re.search(_ESCAPE, text)):
        before, _, text = text.partition(found.group(0))
        escape = found.group(1)
        if escape[:1] in ("u", "U"):
            code = int(escape[1:], 16)
            before += chr(0xFFFD if 0xD800 <= code < 0xE000 else code)  # half a character is none
        done += before + _ESCAPED.get(escape, "")
        text = text.lstrip() if "\n" in escape else text  # the line goes on below
    return done + text
