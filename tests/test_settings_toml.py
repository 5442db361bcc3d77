"""Valid TOML means to the timer what it means to tomllib."""

import re
import tomllib

from hypothesis import assume, given
from hypothesis import strategies as st

from pentimer.settings.keys import KEYS
from pentimer.settings.reader import parse

BLANKS = st.sampled_from(["", " ", "\t "])
COMMENTS = st.sampled_from(["", " # it's \"x\" = [1, 2]; '''", "#"])
GAPS = st.sampled_from(["", " ", "\n", "\n\n\t", ' # "a" = ], b\n'])
ESCAPES = {'"': '\\"', "\\": "\\\\", "\t": "\\t"}


@st.composite
def strings(draw, text):
    """Any of TOML's four ways to write the text."""
    quote = draw(st.sampled_from(['"', '"""', "'", "'''"]))
    if "'" in quote and quote in text:
        quote = '"'
    body = "\n" if len(quote) == 3 and draw(st.booleans()) else ""
    for letter in text:
        ways = [letter]
        if '"' in quote:
            ways = [ESCAPES.get(letter, letter)] * 6 + [f"\\U{ord(letter):08X}"]
            ways += [f"\\u{ord(letter):04x}"]
            if quote == '"""' and letter not in " \t":
                ways += ["\\  \n\n  " + ways[0]] + (
                    [] if body[-1:] == '"' else ['"'] * (letter == '"')
                )
        body += draw(st.sampled_from(ways))
    return quote + body + quote


@st.composite
def arrays(draw, items):
    body = ",".join(draw(GAPS) + item + draw(GAPS) for item in items)
    return "[" + body + draw(st.sampled_from(["", ","] if items else [""])) + draw(GAPS) + "]"


def numbers(low, high):
    forms = ["{}", "+{}", "0x{:X}", "0o{:o}", "0b{:b}", "{}.000", "{}e0", "{}0E-1"]
    return st.builds(
        lambda form, n: "_".join(str(n)) if form is None else form.format(n),
        st.sampled_from([*forms, None]),
        st.integers(low, high),
    ).filter(lambda text: text != "00E-1")


@st.composite
def players(draw):
    letters = "Abë \t\"'\\#=/[]u0\u201c\u201d\u2019"
    if draw(st.booleans()):
        names = draw(st.lists(st.text(letters + ",;", max_size=8), min_size=2, max_size=4))
        return draw(arrays([draw(strings(name)) for name in names]))
    names = draw(st.lists(st.text(letters, max_size=6), min_size=2, max_size=4))
    return draw(strings(draw(st.sampled_from([",", ", "])).join(f"A{name}z" for name in names)))


VALUES = {
    "PLAYERS": players(),
    "PRESETS": st.lists(numbers(1, 3600), min_size=1, max_size=4).flatmap(arrays),
    "PIXELS": numbers(12, 24),
    "SERVO_IN": numbers(0, 180),
    "DIAL_COUNTS": numbers(1, 2),
    "BRIGHTNESS": st.sampled_from(["0", "1", "+0.5", "2.5e-1", "0.1_5", "-0.0", "1E0"]),
    "TIP": st.sampled_from(["snap", "off"]).flatmap(strings),
    "DIAL_REVERSED": st.sampled_from(["true", "false"]),
    # Another program's values, which must hide no line of ours and pass for none.
    "OTHER": st.sampled_from(['"""\nPIXELS = 13\n"""', "'''\n[\n'''", '[\n"PIXELS = 13",\n]']),
    "MORE": st.sampled_from(["{ PIXELS = 13 }", "[\n[1, 2],\n{ TIP = 1 },\n]", "1979-05-27"]),
}


@st.composite
def files(draw):
    text = ""
    for key in draw(st.lists(st.sampled_from(["PLAYERS"] * 4 + list(VALUES)), unique=True)):
        typed = draw(st.sampled_from([key, key, f'"{key}"', f"'{key}'"]))
        text += draw(BLANKS) + typed + draw(BLANKS) + "=" + draw(BLANKS) + draw(VALUES[key])
        text += draw(COMMENTS) + "\n"
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))


@given(files())
def test_valid_toml_reads_as_tomllib_reads_it(text):
    meant = dict(KEYS)
    for key, value in tomllib.loads(text).items():
        if key == "PLAYERS":
            assume(not re.search("\u201d, *\u201c", str(value)))  # quotes that an editor curled
            is_pasted = isinstance(value, str) and re.search("(\"\"\"|''')\r?\n", text)
            assume(not (is_pasted and re.search(r"\s(#|//)", value)))  # comments among the names
            names = value.split(",") if isinstance(value, str) else value
            value = [" ".join(name.split()) for name in names]
            value = value if any(value) else []
        if key == "PRESETS":
            value = sorted(set(value))
        if key in meant:
            meant[key] = value
    settings = parse(text.encode())
    assert settings.problems == []
    assert {key: getattr(settings, key.lower()) for key in KEYS} == meant
