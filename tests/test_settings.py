"""settings.toml as people really save and type it."""

import json
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.kit import ROOT, Device, pentimer
from pentimer.game import seating
from pentimer.game.party import Party, label_sides
from pentimer.game.roster import follow
from pentimer.settings import Settings
from pentimer.settings.keys import KEYS
from pentimer.settings.reader import parse

CLEAN = 'PRESETS = "5, 45"\nPLAYERS = "Ann, Zoë, O\'Neill"\nSOUND = "off"\nBRIGHTNESS = 0.5\n'
DEFAULTS = {key.lower(): default for key, default in KEYS.items()} | {"problems": []}
MEANT = DEFAULTS | {
    "presets": [5, 45],
    "players": ["Ann", "Zoë", "O'Neill"],
    "sound": "off",
    "brightness": 0.5,
}


def read(data):
    return parse(data if isinstance(data, bytes) else data.encode())


def seat_names(names, seats):
    party = Party()
    follow(party, names)
    seating.deal(party, seats)
    return label_sides(party.lineup, party.names())


def values(settings):
    return {name: getattr(settings, name) for name in DEFAULTS}


def test_the_shipped_file_is_toml_with_all_but_the_angles_at_their_defaults():
    text = (ROOT / "settings.toml").read_text()
    assert set(tomllib.loads(text)) <= set(KEYS)
    shipped = values(read(text))
    for_the_pen = {name: value for name, value in shipped.items() if name.startswith("servo_")}
    assert shipped == DEFAULTS | for_the_pen


def test_every_attribute_of_the_settings_has_a_key():
    assert {name for name in dir(Settings()) if name[0] != "_"} == {*DEFAULTS, "notes"}


def test_any_value_written_as_json_reads_back():
    changed = read(CLEAN + "CELLS = nimh\nPIN_BOOSTER = GP22\nRING_RGBW = yes\nSERVO_LAST = 70")
    changed.players = ["Mary Jo Smith", "", "And Cy", "4", "Bo, Jr", 'A "B" \\ #C', "😀"]
    for meant in (values(changed), DEFAULTS | {"players": ["4 Mary Jo Smith"]}):
        given = {key: meant[key.lower()] for key in KEYS if meant[key.lower()] is not None}
        lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in given.items()]
        assert values(read("\n".join(lines))) == meant


def test_a_changed_default_list_stays_with_its_own_settings():
    read('PRESETS = "10, 15, 20, 30, 90"').presets.append(5)
    assert Settings().presets == [10, 15, 20, 30, 90]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig"])
def test_utf_8_with_any_line_ending(codec, newline):
    assert values(read(CLEAN.strip().replace("\n", newline).encode(codec))) == MEANT


@pytest.mark.parametrize("codec", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_of_wide_characters_is_refused_with_its_cause(codec):
    said = ["settings.toml was not read: save the file as UTF-8."]
    assert values(read(CLEAN.encode(codec))) == DEFAULTS | {"problems": said}


@pytest.mark.parametrize(("name", "codec"), [("Zoë", "cp1252"), ("Jiří", "cp1250"), ("李", "gbk")])
def test_a_line_in_a_code_page_costs_only_itself_and_names_the_cause(name, codec):
    said = ["settings.toml line 2: save the file as UTF-8."]
    settings = read(CLEAN.replace("Zoë", name).encode(codec))
    assert values(settings) == MEANT | {"players": [], "problems": said}


@pytest.mark.parametrize(
    "line",
    [
        "presets=5,45",
        "PRESETS = 45, 5 // short",
        'PLAYERS = """Ann, Zoë, O\'Neill""" // ours',
        "Presets = '5; 45'",
        "PRESETS = [5, 45,]  # short",
        'PRESETS = ["5", "45"]',
        "PRESETS = [\n  5,  # a = b\n  45\n]",
        "PRESETS = 5 45",
        "PRESETS = 5s, 45 seconds;",
        "PRESETS: 5, 45",
        "\tPRESETS\u00a0=\t\u201c5, 45\u201d",
        '"PRESETS" = "5, 45";',
        "PLAYERS = Ann; Zoë; O'Neill",
        "PLAYERS = Ann ; Zoë ; O'Neill",
        'PLAYERS = """\nAnn\n#Di\nZoë #late\nO\'Neill\n"""',
        'PLAYERS = """\nAnn, Zoë,\nO\'Neill\n"""',
        "PIXELS = 16 #1st ring, the small one",
        "PLAYERS = \u2018Ann, Zoë, O\u2019Neill\u2019",
        "PLAYERS = \u201eAnn, Zoë, O'Neill\u201c # ours",
        "PLAYERS = ['Ann', 'Zoë', 'O'Neill']",
        'PLAYERS = "Ann", "Zo\\u00eb", "O\'Neill"',
        'PLAYERS = " Ann ,Zoë,O\'Neill, "',
        'PLAYERS = "[Ann, Zoë, O\'Neill]"',
        "PLAYERS = \"['Ann', 'Zoë', 'O'Neill']\"",
        "PLAYERS = \"'Ann', 'Zoë', 'O'Neill'\"",
        'PLAYERS = "Ann\u201d, \u201cZoë\u201d, \u201cO\'Neill"',
        "PLAYERS = \"Ann, Zoë, O'Neill\u201d",
        'PLAYERS = """\nAnn,\\tZo\\U000000EB, O\'Neill\n"""',
        'PLAYERS = """\n  Ann\n  Zoë\n\n  O\'Neill\n"""',
        'PLAYERS = """\n# best first\nAnn  # the host\nZoë,\n#\nO\'Neill // late\n"""',
        'PLAYERS = "Ann\u3001Zoë\uff0cO\'Neill"',
        "PLAYERS = Ann\uff1bZoë\uff1bO'Neill",
        "PLAYERS = Ann, Zoë and O'Neill  # names, clockwise",
        "PLAYERS = Ann, Zoë, And O'Neill, #ours",
        "PLAYERS = [Ann; Zoë; O'Neill];",
        'PLAYERS = ["Ann\u201d, "Zoë", \u201cO\'Neill\u201d]',
        'PRESETS = "0:05, 0.75 min"',
        'PLAYERS = [\n  "Ann"\n  , "Zoë"\n  "O\'Neill"\n]',
        'PRESETS = "[5, 45]"',
        "PRESETS = [0x2d,5, 5]",
        "BRIGHTNESS = 5e-1",
        'SERVO_LAST = ""',
        "SOUND = No",
        "SOUND = off.",
        "SOUND = FALSE",
        "SOUND = 0",
        "BRIGHTNESS = 0,5",
        'BRIGHTNESS = "0,50"',
        "BRIGHTNESS = .5",
        "BRIGHTNESS = 0,500",
        "BRIGHTNESS = 50 %",
        "[timer]",
        "[timer]  # key = value",
        "; a comment",
        'CIRCUITPY_WIFI_PASSWORD = "un"closed',
        "servo out = 120\u00b0",
        "dial-counts = 4",
        "PIXELS = 16.0",
    ],
)
def test_any_way_of_typing_a_line(line):
    key = line.strip('\t"')[:7].upper()
    rest = [kept for kept in CLEAN.splitlines() if kept[:5] != key[:5]]
    assert values(read("\n".join([line, *rest]))) == MEANT


@pytest.mark.parametrize("word", ["yes", "On", "TRUE", "1", '"on"'])
def test_any_word_for_yes(word):
    assert read(f"DIAL_REVERSED = {word}").dial_reversed is True


@pytest.mark.parametrize(
    ("word", "sound"),
    [
        *[(word, "on") for word in ("on", "Yes", "true", "1")],
        *[(word, "off") for word in ("off", "No", "false", "0")],
        *[(word, "alarm only") for word in ('"Alarm only"', "alarm only", "alarm-only")],
        ("QUIET", "quiet"),
    ],
)
def test_any_word_for_a_sound(word, sound):
    settings = read(f"SOUND = {word}")
    assert (settings.sound, settings.problems) == (sound, [])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("PIXLES = 12", ": no such setting; try PIXELS"),
        ("PIXELS 12", "write KEY = value"),
        ("PIXELS = 500", "PIXELS: '500' is not a whole number from 12 to 24"),
        ("PIXELS =", "PIXELS: '' is not a whole number"),
        ("SERVO_OUT = 181", "SERVO_OUT: '181' is not a whole number from 0 to 180"),
        ("SERVO_IN = -5", "SERVO_IN: '-5' is not a whole number"),
        ("SERVO_IN = 1,000", "SERVO_IN: '1,000' is not a whole number"),
        ("BRIGHTNESS = 80", "BRIGHTNESS: write 0 to 1, or 0% to 100%"),
        ("BRIGHTNESS = nan", "BRIGHTNESS: write 0 to 1"),
        ("PRESETS = 7.5, 10", "PRESETS: '7.5' is not a length"),
        ("PRESETS = 7,5; 10", "PRESETS: a comma may be a decimal point"),
        ('PRESETS = "10, 12,5, 20"', "PRESETS: a comma may be a decimal point"),
        ("PRESETS = 0", "PRESETS: '0' is not a length from 1 s to 60:00"),
        ("PRESETS = 3601", "PRESETS: '3601' is not a length"),
        ("PRESETS = 1:75", "PRESETS: '1:75' is not a length"),
        ("PRESETS = 1:00:00", "PRESETS: '1:00:00' is not a length"),
        ("PRESETS = 1 2 3 4 5 6 7 8 9 10 11", "PRESETS: give 1 to 10 lengths"),
        ("PLAYERS = 4", "PLAYERS: '4' is not a name"),
        ('PLAYERS = ""Ann, Bo, Cy""', "PLAYERS: a comma, quote or bracket is missing or doubled"),
        ('PLAYERS = [""Ann"", "Bo"]', "is missing or doubled"),
        ('PLAYERS = "Ann, Bo, Cy""', "'Cy\"' is not a name"),
        ('PLAYERS = "\u201cAnn, Bo\u201d"', "'\"Ann' is not a name"),
        ('PLAYERS = "Ann, Bo, & Cy"', "PLAYERS: '& Cy' is not a name; mend it, or quote it"),
        ('PLAYERS = "Ann, #Di, Cy"', "'#Di' is not a name"),
        ('PLAYERS = "Ann, 12, Bo, 9"', "'12' is not a name"),
        ('PLAYERS = """\n1. Ann\n2. Bo\n"""', "'1. Ann' is not a name"),
        ('PLAYERS = """\n- Ann\n- Bo\n"""', "'- Ann' is not a name"),
        ('PLAYERS = "" ; ask Di for the list', "PLAYERS: # starts a comment"),
        ("PLAYERS = ; ask Di for the list", "PLAYERS: # starts a comment"),
        ('PLAYERS = "Ann"; the host', "PLAYERS: # starts a comment"),
        ("PLAYERS = Ann ; the host", "PLAYERS: # starts a comment"),
        ("PLAYERS = Ann #1, Bo", "PLAYERS: # starts a comment"),
        ("PLAYERS = [Lee, Ann; Ray, Bo]", "PLAYERS: use commas or semicolons"),
        ('PRESETS = "1, 2, 5 minutes"', "PRESETS: give each length its unit"),
        ("PRESETS = 10 20 30 min", "PRESETS: give each length its unit"),
        ('PRESETS = "30, 15, 10 min"', "PRESETS: give each length its unit"),
        ("PRESETS = 45 30 20 minutes", "PRESETS: give each length its unit"),
        ("PRESETS = 1 min, 2, 3", "PRESETS: give each length its unit"),
        ('PRESETS = "1 min 2 min, 30 secnds"', "PRESETS: '1 min 2 min' is not a length"),
        ('PRESETS = "1 min, 30 secnds"', "PRESETS: '30 secnds' is not a length"),
        ('PLAYERS = "4 players"', "PLAYERS: '4 players' is not a name"),
        ("PLAYERS = Ann, #1 Dad, Cy", "PLAYERS: # starts a comment"),
        ("PLAYERS = #1 Dad, Ann", "PLAYERS: # starts a comment"),
        ("PLAYERS = Ann, C#, Bo", "PLAYERS: # starts a comment"),
        ('PLAYERS = "Ann", "Bo" ; ours', "PLAYERS: use commas or semicolons"),
        ("PRESETS = [10, 20", "bracket is missing"),
        ('PLAYERS = "Ann, Bo', "PLAYERS: a comma, quote or bracket is missing"),
        ('PLAYERS = Ann, Bo"', "PLAYERS: a comma, quote or bracket is missing"),
        ("PLAYERS = " + "A," * 25, "PLAYERS: there are more than 24 names"),
        ("PLAYERS = [" + "A," * 300, "PLAYERS: there are more than 100 items"),
        ("PLAYERS = " + "A" * 1001, "PLAYERS: the value is over 1,000 characters"),
        ('PLAYERS = "Ann, Bo, Cy", "Di"', "put all the rest in one pair of quotes"),
        ('PLAYERS = ["Ann" "Bo", "Cy"]', "PLAYERS: a comma, quote or bracket is missing"),
        ('PLAYERS = "Ann" and "Bo"', "PLAYERS: a comma, quote or bracket is missing"),
        ("PLAYERS = ['Ann', Bo', 'Cy']", "PLAYERS: a comma, quote or bracket is missing"),
        ('PLAYERS = "[Ann, Bo"', "PLAYERS: '[Ann' is not a name"),
        ("PLAYERS = (Ann, Bo)", "PLAYERS: '(Ann' is not a name"),
        ('PLAYERS = "Ann/Bo/Cy"', "PLAYERS: write the names"),
        ('PLAYERS = """Ann, Bo', "PLAYERS: a bracket or a quote is not closed"),
        ("PLAYERS = [Ann, Bo\n[timer]", "bracket is missing"),
        ("SERVO_LAST = 181", "SERVO_LAST: '181' is not a whole number"),
        ("SERVO_LAST = 59", "SERVO_LAST: 59 is not between SERVO_OUT and SERVO_IN"),
        ("PIXELS = inf", "PIXELS: 'inf' is not a whole number"),
        ('PRESETS = "7,5"', "PRESETS: a comma may be a decimal point"),
        ('PLAYERS = "Ann, Bo" ; ours', "PLAYERS: # starts a comment"),
        ("PLAYERS = Ann, Bo ; ours", "PLAYERS: # starts a comment"),
        ("PLAYERS = Ann, Bo; Cy", "PLAYERS: use commas or semicolons"),
        ("PLAYERS = Ann, Bo]", "PLAYERS: 'Bo]' is not a name"),
        ('PLAYERS = ["Ann", "Bo"], "Cy"', "put all the rest in one pair of quotes"),
        ("PLAYERS = Ann Bo Cy", "PLAYERS: write the names"),
        ('PLAYERS = ["Ann, Bo"]', "PLAYERS: write the names"),
        ("servo out 120", "write KEY = value"),
        ("TIP = slow", "TIP: write gradual, snap or off"),
        ("DIAL_COUNTS = 3", "DIAL_COUNTS: write 1, 2 or 4"),
    ],
)
def test_a_bad_line_is_named_and_costs_only_its_own_setting(line, message):
    settings = read(f"# ours\n{line}\nSOUND = off")
    assert len(settings.problems) == 1
    assert (
        settings.problems[0].startswith("settings.toml line 2") and message in settings.problems[0]
    )
    assert values(settings) | {"problems": []} == DEFAULTS | {"sound": "off"}


@pytest.mark.parametrize("row", ["Ann,12", "Ann;12", "Ann\t12", "Lee, Ann"])
def test_a_table_pasted_from_a_spreadsheet_is_not_taken_for_a_list(row):
    settings = read(f'PLAYERS = """\n{row}\n{row}\n"""')
    assert settings.players == []
    assert "line 1, PLAYERS: use commas or semicolons or lines" in settings.problems[0]


def test_a_key_given_twice_takes_its_last_value_and_says_so():
    settings = read("PIXELS = 12\nPIXELS = 24\nPIXELS = 24")
    assert settings.pixels == 24
    assert settings.problems == ["settings.toml line 2, PIXELS: it replaces line 1."]


@pytest.mark.parametrize(
    ("out", "into", "last", "kept"),
    [(150, 20, 130, 130), (20, 150, 30, 30), (90, 0, 0, 0), (90, 0, 90, 90), (50, 10, 90, None)],
)
def test_the_last_angle_lies_between_the_ends_wherever_they_are_given(out, into, last, kept):
    settings = read(f"SERVO_LAST = {last}\nSERVO_OUT = {out}\nSERVO_IN = {into}")
    assert (settings.servo_last, len(settings.problems)) == (kept, kept is None)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ann, Bo and Cy", "Ann|Bo|Cy"),
        ("Ann, Bo, and Cy", "Ann|Bo|Cy"),
        ("Ann, Bo, And Cy", "Ann|Bo|Cy"),
        ("Ann AND Bo", "Ann|Bo"),
        ("Ann and Bo, Cy and Di", "Ann and Bo|Cy and Di"),
        ("Ann, Bo and Cy, Andy", "Ann|Bo and Cy|Andy"),
        ("Ann, Bo & Cy", "Ann|Bo & Cy"),
        ("Ann, #1 Dad, Cy", "Ann|#1 Dad|Cy"),
        ("4A, 2nd Team, Éa 2", "4A|2nd Team|Éa 2"),
        ("Ann 🎉, , Bartholomew the Third", "Ann 🎉||Bartholomew the Third"),
    ],
)
def test_names_are_parted_as_a_person_would_and_kept_as_typed(typed, names):
    settings = read(f'PLAYERS = "{typed}"')
    assert (settings.players, settings.problems + settings.notes) == (names.split("|"), [])


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ('"30, 60, 3:00"', [30, 60, 180]),
        ("90 s, 2 min, 3m, 4 Minutes", [90, 120, 180, 240]),
        ("1 min 30, 1m45s, 2.5 mins", [90, 105, 150]),
        ("10, 30, 90, 2 min", [10, 30, 90, 120]),
        ("2 min, 45, 30", [30, 45, 120]),
        ("90, 30, 2 min", [30, 90, 120]),
        ("5 s, 0:07, 20 min", [5, 7, 1200]),
        ("1, 3600, 60:00", [1, 3600]),
    ],
)
def test_lengths_may_be_in_minutes_up_to_an_hour(typed, seconds):
    settings = read("PRESETS = " + typed)
    assert (settings.presets, settings.problems) == (seconds, [])


def test_there_may_be_24_names():
    names = [f"Child {number}" for number in range(24)]
    settings = read(f'PLAYERS = "{", ".join(names)}"')
    assert (settings.players, settings.problems) == (names, [])


@pytest.mark.parametrize(
    "name", ["Al \u201cAce\u201d", "Niccolo'", "Bo :)", "Bo [A]", "A\\B", "AC/DC"]
)
def test_punctuation_in_a_name_is_no_mistake(name):
    for typed in (f'"{name}, Cy"', f'["{name}", "Cy"]', f'"Cy, {name}"'):
        settings = read("PLAYERS = " + typed)
        assert (set(settings.players), settings.problems) == ({name, "Cy"}, [])


@pytest.mark.parametrize("quote", "\"'")
@pytest.mark.parametrize("form", ["[{}]", "{}", "[\n{}\n]"])
def test_a_list_that_lost_a_mark_is_read_as_meant_or_refused(form, quote):
    names = ["Ann", "Bo", "Mary Jo", "Di"]
    typed = form.format(", ".join(quote + name + quote for name in names))
    for at in [at for at, mark in enumerate(typed) if mark in "[]\"',"]:
        for slip in ("", " ", ".") if typed[at] == "," else ("",):
            settings = read("PLAYERS = " + typed[:at] + slip + typed[at + 1 :])
            assert settings.players == names or settings.problems
            assert settings.players in (names, [])


def test_names_that_run_on_without_brackets_are_not_lost_in_silence():
    assert read("PLAYERS = Ann, Bo,\n  Cy, Di").problems == [
        "settings.toml line 2: keep a list on one line, or put it in [ ]."
    ]


def test_a_list_that_never_closes_leaves_the_next_setting_alone():
    for line in ("PIXELS = 12", "PIXELS: 12", '"PIXELS" = 12'):
        assert read("PLAYERS = [\nAnn,\n" + line).pixels == 12


@pytest.mark.parametrize("more", ["#" * 8192, "\n" * 500])
def test_a_file_past_its_limits_is_refused(more):
    settings = read("SOUND = off\n" + more)
    assert settings.sound == "on" and "over 8 kB or 500 lines" in settings.problems[0]


def test_settings_after_many_bad_lines_are_still_read():
    settings = read("x\nTIP = slow\n" * 200 + "PIXELS = 12")
    assert (settings.pixels, len(settings.problems), len(settings.notes)) == (12, 20, 20)


def test_the_heap_size_that_once_shipped_is_to_be_deleted():
    assert "delete CIRCUITPY_HEAP" in read("CIRCUITPY_HEAP_START_SIZE = 110000").notes[0]


def test_names_are_readable_and_distinct_or_else_their_seat():
    names = "Łukasz, Søren, Straße, Nguyễn, 李明, , Bo, Bo, Christopher A, Christopher B"
    settings = read("PLAYERS = " + names)
    assert seat_names(settings.players, 12) == [
        *("Lukasz", "Soren", "Strasse", "Nguyen", "Seat 5", "Seat 6", "Bo 7", "Bo 8"),
        *("Christop 9", "Christop 10", "Seat 11", "Seat 12"),
    ]
    assert settings.notes == ["settings.toml line 1: the screen cannot show the name of seat 5."]


def test_names_stay_text(with_settings):
    device = with_settings('PLAYERS = ["{0} %s", "Carry on", "<b>#1, Jr"]').start("Pass the Pen", 3)
    device.do("expect {0} %s; press; press")
    assert device.offered() == ["Carry on", "Carry on 2", "<b>#1, Jr", "End now"]
    assert device.do("turn +1; press").scores == [3, 3, 0]
    assert device.lines[-1]["names"] == ["{0} %s", "Carry on 2", "<b>#1, Jr"]


pieces = st.sampled_from([*KEYS, *"=\"'[],;#\n\r \\u0019.%\0\xe9\u201c\U0001f600", "\\ud800"])
typed = st.builds(
    lambda parts, codec: "".join(parts).encode(codec, "replace"),
    st.lists(pieces),
    st.sampled_from(["utf-8", "utf-8", "utf-16", "cp1252"]),
)
lines = st.builds("{} = {}".format, st.sampled_from(list(KEYS)), st.text()).map(str.encode)


@given(st.binary() | typed | lines)
def test_the_parser_never_raises_and_keeps_its_bounds(data):
    settings = read(data)
    assert 0 <= settings.servo_in <= 180 and 0 <= settings.servo_out <= 180
    assert 0 <= settings.brightness <= 1 and 12 <= settings.pixels <= 24
    assert settings.presets and all(1 <= preset <= 3600 for preset in settings.presets)
    for text in [*settings.problems, *settings.notes, *seat_names(settings.players, 12)]:
        assert text.isascii() and text.isprintable()


def test_a_warning_never_stands_between_someone_and_the_timer(with_settings):
    device = with_settings("\nSOUND = maybe").do("expect line 2, SOUND: write on, off")
    assert device.messages == ["settings.toml line 2, SOUND: write on, off, quiet or alarm only."]
    assert device.do("press").tip() > 0.9
    assert device.do("power-cycle; expect line 2; wait 4.8").selection == "10"


def test_a_press_does_not_answer_a_question_that_a_warning_hides(with_settings):
    device = with_settings("SOUND = loud").start("Starlink", 3)
    device.do("press; press; choose Seat 2; choose 4; power-cycle; expect line 1")
    assert device.do("press; expect telescope; choose Yes").scores == [5, 5, 0]


def test_the_device_works_without_the_file(drive):
    (drive / "settings.toml").unlink()
    device = Device(drive=drive).do("turn +3")
    assert (device.selection, device.messages) == ("30", [])


def test_check_gives_the_devices_verdict(tmp_path, with_settings):
    console = with_settings(CLEAN + "PIXELS = 99").messages
    code, out, err = pentimer("check", tmp_path / "settings.toml")
    assert (code, err.splitlines()) == (1, console)
    assert 'PLAYERS = ["Ann", "Zoe", "O\'Neill"]' in out
    assert pentimer("check", ROOT / "settings.toml")[::2] == (0, "")
    assert pentimer("check", tmp_path / "absent")[0] == 2


def test_a_number_that_makes_a_new_double_is_numbered_in_turn():
    assert seat_names(["Sam", "Sam", "Sam 2", "Kim"], 4) == ["Sam 1", "Sam 2", "Sam 2 3", "Kim"]


@given(st.lists(st.sampled_from(["Sam", "Sam 2", "Sam 2 3", "", "Nobody", "Nobody 1"])))
def test_no_two_seats_ever_read_alike(names):
    assert len({name[:11] for name in seat_names(names, 12)}) == 12
