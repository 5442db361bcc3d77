"""Opening what the flash holds: each format's images, and what cannot be opened."""

import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import save_model
from helpers.bare import facts, saved
from helpers.evenings import Host
from helpers.kit import ROOT, TITLES, Device
from helpers.save_model import BLANK, SIZE, slots
from pentimer import Refused
from pentimer.game import journal
from pentimer.game.folder import SHIPPED
from pentimer.game.journal import long_record, number
from pentimer.game.match import Match
from pentimer.game.save import CORRECT, END
from pentimer_desktop.pico.flash import Flash

SAVES = ROOT / "tests/saves"
EXPECTED = {
    file: expected
    for listing in sorted(SAVES.glob("expected*.json"))
    for file, expected in json.loads(listing.read_text()).items()
}
OLD = [file for file in EXPECTED if file < "format-4" and "erases" not in EXPECTED[file]]


def flash_of(file):
    return Flash((SAVES / file).read_bytes())


@pytest.mark.parametrize("file", EXPECTED)
def test_a_game_saved_by_a_release_opens_whole_and_plays_on(file):
    """These images are never made again: each stands for games that people have saved."""
    expected = EXPECTED[file]
    device = Device(flash=flash_of(file))
    assert device.lines == [expected["line"]] and device.pico.flash.erases == 0
    assert device.screen().shows(" ".join(expected["top"]))
    assert device.do(expected["next"]).scores == expected["then"]
    device.do(expected.get("also", ""))
    assert not device.messages and device.pico.flash.erases == expected.get("erases", 0)


def test_any_game_for_eight_opens_with_24_each():
    device = Device(flash=flash_of("any-game-for-eight.bin"))
    assert device.scores == [24] * 8 and not device.messages
    device.do("push; choose History; expect Turn 24")


@pytest.mark.parametrize("file", OLD)
def test_an_old_format_plays_to_its_end_and_into_the_evening_with_no_erase(file):
    host = Host(flash_of(file), None)
    assert host.flash.writes == 0
    opened, moves = host.state() | {"clock": []}, host.match.save.moves()
    wins = [person.wins for person in host.evening.party.people]
    match = host.play(lambda count: count - 1).match
    assert facts(host.again().match) == facts(match) and match.winners()
    for side in match.winners():
        for person in match.lineup.sides[side - 1].people:
            wins[person] += 1
    host = host.rematch().again()
    assert [person.wins for person in host.evening.party.people] == wins
    assert host.match.labels == match.labels
    host.do("undo")
    while host.match.save.moves() > moves:
        host.do("undo")
    assert host.again().state() == opened and host.flash.erases == 0


@pytest.mark.parametrize("file", OLD)
def test_an_old_format_that_fills_is_rewritten_whole_as_format_4(file):
    def seen(host):
        results = host.evening.party_now().results
        return facts(host.match), host.match.totals(), host.match.labels, host.wins(), results

    host = Host(flash_of(file), None)
    expected = seen(host)
    host.do("keep", long_record(journal.HUNG, "." * (host.store.journal.room() - 30)))
    while not host.flash.erases:
        host.do("keep_sound", "off")
    assert host.is_kept() and seen(host.again()) == expected


def test_undo_goes_back_through_the_starts_of_old_formats_with_no_erase():
    host = Host(flash_of("format-3-after-format-2.bin"), None).start("duplik", 3).answer(0)
    results = host.evening.party.results
    assert len(results) == 2
    found = []
    while host.evening.can_undo():
        host = host.do("undo").again()
        if result := host.match.result():
            found.insert(0, result.packed())
    assert found == [results[1], results[2]] and host.flash.erases == 0


def test_an_old_draw_that_is_answered_again_is_a_draw():
    """As it was released, it gave each side a win."""
    host = Host(flash_of("format-3-drawn-chess.bin"), None)
    assert host.rematch().do("undo").again().wins() == {"Ann": 1, "Bo": 1}
    assert host.do("undo").answer(0).again().wins() == {}


def test_an_old_fishbowl_that_is_ended_between_rounds_counts_its_slips():
    host = Host(flash_of("format-3-between-rounds.bin"), None).do("amend", END).again()
    assert host.match.totals() == [3, 0] and host.wins() == {"Ann": 1}


@pytest.mark.parametrize("name", SHIPPED)
def test_each_game_has_an_image_of_format_4_that_reads_as_the_manual_says(name):
    host = Host(flash_of(f"format-4-{name}.bin"), None)
    assert host.match.game.name == name and host.state() == save_model.read(host.image)


def test_a_format_1_game_takes_its_names_from_players():
    host = Host(flash_of("format-1-duplik.bin"), ["Ann", "Bo", "Cy"])
    assert host.match.labels == ["Ann", "Bo", "Cy"] and host.flash.writes == 0
    assert Host(host.play().flash, None).match.labels == ["Ann", "Bo", "Cy"]


def test_opening_a_full_sector_replays_only_its_last_game(monkeypatch):
    host = Host().start("duplik", 6, Rounds=3)
    for _ in range(8):
        host.play().rematch()
    host.answer(0, 5, 1)
    heard, advance = [], Match.advance
    monkeypatch.setattr(Match, "advance", lambda *call: (heard.append(call[1]), advance(*call)))
    assert len(host.again().evening.party.results) == 8 and not host.flash.erases
    assert heard == [None, 0, 0, 1]


@pytest.mark.parametrize(
    ("game", "places", "tenths", "size"),
    [
        ("any_game", [0, 1, 99 + 24], 0, 1),
        ("any_game", [0, 1, 99 - 23], 0, 1),
        ("any_game", [0, 1, 99 + 99], 0, 2),
        ("score_pad", [999 + 407], 0, 2),
        ("score_pad", [999 - 999], 0, 3),
        ("chess_clock", [1], 3000 - 47, 1),
        ("chess_clock", [1], 3000 - 815, 2),
    ],
)
def test_a_likely_answer_takes_one_byte_and_others_few(game, places, tenths, size):
    host = Host().start(game, 2).answer(*places[:-1])
    room = host.store.journal.room()
    assert room - host.do("answer", places[-1], tenths).store.journal.room() == size


def test_it_comes_back_at_the_first_unanswered_step_with_its_length(device):
    device.start("Starlink", 3).do("turn -1; press; wait 5; power-cycle")
    assert (device.selection, device.tip()) == ("30", 0)
    device.do("press; press; choose Seat 3; choose 2; power-cycle; expect telescope")
    assert (device.do("press").selection, device.scores) == ("30", [2, 0, 2])


@pytest.mark.parametrize(
    "then",
    [
        "push; choose Players; choose Add",
        "push; choose Players; choose Correct; press; choose 3",
        "push; choose Undo; push",
        "push; choose Sound; choose Quiet",
    ],
)
def test_the_length_is_saved_with_whatever_is_saved_next(then):
    device = Device(flash=Host().start("pass_the_pen", 4).win(2).flash)
    assert device.do(f"turn +1; {then}; power-cycle").selection == "15"


def test_a_fix_of_a_turn_before_a_latecomer_is_kept():
    device = Device(flash=Host().start("starlink", 3).answer(1, 2, 0, 0).add().flash)
    device.do("push; choose History; choose Turn 1; turn +1; press; choose 5; power-cycle")
    assert device.scores == [5, 5, 0, 0] and not device.messages


def image_of(*records, **fields):
    """A game of Duplik for three but for `fields`, and then any records at all."""
    host = Host().start("duplik", 3)
    assert host.store.append(long_record(journal.START, fields), *records)
    return host.image


def old_image_of(header, *words):
    text = json.dumps(header).encode().ljust(40)
    pairs = [int.from_bytes(text[at : at + 2], "little") for at in range(0, 40, 2)]
    return slots(0x5450, 1, 20, *pairs, *words).ljust(SIZE, b"\xff")


UNOPENED = {
    "damaged": (bytes(12) + image_of()[12:], "unreadable"),
    "another program's": (b"lamp_demo".ljust(SIZE, b"\xff"), "unreadable"),
    "an unknown record": (image_of(long_record("?")), "unreadable"),
    "an unknown field": (image_of(colour=1), "unreadable"),
    "newer": (slots(0x5450, 5).ljust(SIZE, b"\xff"), "newer firmware"),
    "no file": (image_of(game="charades"), "needs games/charades.py"),
    "other rules": (image_of(version=2), "another version"),
    "too many": (old_image_of(["duplik", 1, 11, []]), "another version"),
    "no such choice": (image_of((number(9),)), "duplik.py failed"),
}


@pytest.mark.parametrize("case", UNOPENED)
def test_a_save_that_cannot_be_opened_is_left_alone_until_a_new_game(case):
    image, message = UNOPENED[case]
    device = Device(flash=Flash(image)).do(f"expect {message}; press; wait 12; expect Time up")
    assert message in device.console[-1]
    assert device.pico.flash.data == image
    device.start("Duplik", 3)
    if message not in ("unreadable", "newer firmware"):  # mending the file could bring these back
        device.do("expect It ends your saved game; choose Yes")
    assert device.do("power-cycle").lines[-1]["game"] == "duplik"


def test_what_must_stay_is_not_written_over_for_a_sound_or_a_stopped_clock():
    image = UNOPENED["newer"][0]
    device = Device(flash=Flash(image))
    device.do("wait 5; push; choose Sound; choose Off; press; press; wait 6; choose End now")
    assert device.pico.flash.data == image


def test_undo_of_a_start_brings_back_a_game_whose_file_has_been_mended(drive):
    file = drive / "games/starlink.py"
    source, flash = file.read_text(), Host().start("starlink", 3).answer(1, 2, 0).flash
    file.write_text(source.replace("VERSION = 1", "VERSION = 2"))
    device = Device(drive=drive, flash=flash).do("expect another version").start("Duplik", 3)
    device.do("choose Yes; push; choose Undo; expect another version")
    file.write_text(source)
    device.do("power-cycle; push; choose Undo; expect Starlink is back")
    assert device.scores == [3, 3, 0]


@pytest.mark.parametrize("old", [False, True])
def test_damage_in_the_middle_is_not_read_past(old):
    if old:
        image = old_image_of(["starlink", 1, 3, []], 1, 2, 0, 1, 2, 0)
    else:
        image = Host().start("starlink", 3).answer(1).do("amend", CORRECT, 1, 5).play().image
    last = len(image.rstrip(b"\xff")) - (4 if old else 10)  # from here, it could be a cut
    for at in range(last):
        if not image[at] & 0x10:
            with pytest.raises(Refused, match="unreadable"):
                saved(Flash(image[:at] + bytes([image[at] | 0x10]) + image[at + 1 :]))


def starts_afresh(device):
    """By the menu's own New evening if it has one, or else by that under Evening."""
    for _ in range(6):
        if "Menu" in str(device.do("wait 5; push").screen()):
            break
    if "New evening" not in device.offered():
        device.do("choose Evening")
    if "New evening" not in device.offered():  # that screen failed
        device.do("wait 5; push")
    device.do("choose New evening; choose Yes; expect The results are cleared; wait 5")
    device.do("power-cycle; expect Timer")
    return save_model.read(device.pico.flash.data)["fields"] == {}


LONG = [0xB000, 0xB001, 0xB041, 0xC002, 0xC003, 0xD002, 0xD003, 0x9012, 0xA009, 0xE003, 0xE004]
words = st.lists(st.integers(0, 0xFFFF) | st.sampled_from([0, 1, 2, 0x1002, 0x2004, 0x5000, *LONG]))
values = st.recursive(
    st.integers(-2, 30) | st.sampled_from([None, "", "x"]), st.lists, max_leaves=4
)
KEYS = ["seats", "sides", "teams", "first", "circle", "away", "laps", "old", "chairs", "roster"]
KEYS += ["n0", "s1", "x2", "w0", "l1", "r1", "/duplik"]
fields = st.dictionaries(st.sampled_from(KEYS), values, min_size=1, max_size=2)
records = st.lists(
    st.builds(long_record, st.sampled_from("GRDU"), fields)
    | st.builds(lambda k, v: long_record(k, *v), st.sampled_from("LSTNHECBPF"), st.lists(values))
    | st.integers(0, 3).map(lambda answer: (number(answer),))
    | st.sampled_from([(journal.UNDO,), (journal.FULL,)]),
    min_size=1,
    max_size=3,
)
images = (
    st.binary(min_size=1, max_size=SIZE).map(lambda data: data.ljust(SIZE, b"\xff"))
    | st.builds(lambda n, w: old_image_of([n, 1, 3, []], *w), st.sampled_from(list(TITLES)), words)
    | records.map(lambda some: image_of(*some))
    | fields.map(lambda some: image_of(**some))
)


@settings(max_examples=int(os.environ.get("FLASHES", 30)))
@given(images.filter(lambda image: image != BLANK))
def test_whatever_the_flash_holds_the_game_opens_or_it_says_why_and_new_evening_works(image):
    device = Device(flash=Flash(image))
    assert device.lines or device.messages
    assert not device.ended and device.pico.flash.erases == 0
    assert device.pico.flash.data.startswith(image.rstrip(b"\xff"))
    assert starts_afresh(device)


@pytest.mark.parametrize("error", ["MemoryError", "KeyError"])
@pytest.mark.parametrize(
    ("file", "function"),
    [
        ("game/reading", "Reader.record_at"),
        ("game/old_setups", "migrate"),
        ("game/save", "Save.add"),
        ("game/catalogue", "load_game"),
        ("game/match", "Match.advance"),
        ("game/match", "Match.totals"),
        ("screens/ready", "GameClock.draw"),
    ],
)
def test_whatever_fails_as_it_opens_there_is_the_plain_timer_and_a_message(
    drive, file, function, error
):
    flash = Host(flash_of("format-3-changes.bin"), None).do("amend", CORRECT, 1, 1).flash
    image = bytes(flash.data)
    with (drive / f"lib/pentimer/{file}.py").open("a") as source:
        source.write(f"def fail(*_):\n    raise {error}\n{function} = fail\n")
    device = Device(drive=drive, flash=flash)
    said = str(device.do("wait 1").screen())
    assert error in said or (error != "MemoryError" and "unreadable" in said)
    device.do("wait 5; expect Timer; press; wait 11; expect Time up")
    assert flash.data == image and starts_afresh(device)


def test_new_evening_is_in_the_menu_if_the_screen_that_has_it_fails():
    device = Device(flash=Flash(image_of(r1="no result")))
    device.do("push; choose Evening; turn +1; expect Restarted after a fault; wait 5")
    device.do("push; choose New evening; choose Yes; power-cycle; expect Timer")
