"""Opening what the flash holds: each format's images, and what cannot be opened."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import save_model
from helpers.bare import Bare, facts, saved
from helpers.evenings import Host
from helpers.kit import ROOT, TITLES, Device
from helpers.save_model import SIZE, slots
from pentimer import Refused
from pentimer.game import journal, seating
from pentimer.game.match import Match
from pentimer.game.save import Correction
from pentimer_desktop.pico.flash import Flash

SAVES = ROOT / "tests/saves"
EXPECTED = {
    file: expected
    for listing in sorted(SAVES.glob("expected*.json"))
    for file, expected in json.loads(listing.read_text()).items()
}
OLD = [file for file in EXPECTED if file < "format-3"]


def flash_of(file):
    return Flash((SAVES / file).read_bytes())


@pytest.mark.parametrize("file", EXPECTED)
def test_a_game_saved_by_a_release_opens_whole_and_plays_on(file):
    """These images are never made again: each stands for games that people have saved."""
    expected = EXPECTED[file]
    device = Device(flash=flash_of(file))
    assert device.lines == [expected["line"]] and device.pico.flash.writes == 0
    assert device.screen().shows(" ".join(expected["top"]))
    assert device.do(expected["next"]).scores == expected["then"]
    device.do(expected.get("also", ""))
    assert not device.messages and device.pico.flash.erases == 0


@pytest.mark.parametrize("file", OLD)
def test_an_old_format_plays_to_its_end_and_into_the_evening_with_no_erase(file):
    host = Host(flash_of(file))
    opened, wins = host.state(), host.wins()
    answers = len(host.match.save.answers)
    match = host.play(lambda count: count - 1).match
    assert facts(host.again().match) == facts(match) and match.winners()
    for name in [match.labels[chair - 1] for chair in match.winners()]:
        wins[name] = wins.get(name, 0) + 1
    host = host.rematch().again()
    assert host.wins() == wins and host.match.labels == match.labels
    host.do("undo")
    while len(host.match.save.answers) > answers:
        host.do("undo")
    assert host.again().state() == opened and host.flash.erases == 0


@pytest.mark.parametrize("file", OLD)
def test_an_old_format_that_fills_is_rewritten_whole_as_format_3(file):
    host = Host(flash_of(file)).reseat(seating.give_place, 1, "Zoë")
    expected = host.state()["game"], facts(host.match), host.match.labels, host.wins()
    while not host.flash.erases:
        host.do("keep_sound", "off")
    host = host.again()
    game = save_model.read(host.image)["game"]
    assert (game, facts(host.match), host.match.labels, host.wins()) == expected


@pytest.mark.parametrize("name", sorted(path.stem for path in ROOT.glob("games/[!_]*.py")))
def test_each_game_has_an_image_of_format_3_that_reads_as_the_manual_says(name):
    host = Host(flash_of(f"format-3-{name}.bin"))
    assert host.match.game.name == name and host.state() == save_model.read(host.image)


def test_a_format_1_game_takes_its_names_from_players():
    host = Host(flash_of("format-1-duplik.bin"), ["Ann", "Bo", "Cy"])
    assert host.match.labels == ["Ann", "Bo", "Cy"]
    assert host.play().start("starlink", 3).again([]).match.labels == ["Ann", "Bo", "Cy"]


def test_opening_a_full_sector_replays_only_its_last_game(monkeypatch):
    host = Host().start("duplik", 6, Rounds=3)
    for _ in range(8):
        host.play().rematch()
    host.answer(0, 1, 1)
    heard, advance = [], Match.advance
    monkeypatch.setattr(Match, "advance", lambda *call: (heard.append(call[1]), advance(*call)))
    assert len(host.again().evening.table().results) == 8 and not host.flash.erases
    assert heard == [None, 0, 1, 1]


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


def image_of(*records, **fields):
    """A game of Duplik for three but for `fields`, and then any records at all."""
    host = Host().start("duplik", 3)
    fields = b'{"seats":3}' if not fields else json.dumps(fields).encode()
    assert all(map(host.evening.journal.append, [fields, *records]))
    return host.image


def old_image_of(header, *words):
    text = json.dumps(header).encode().ljust(40)
    pairs = [int.from_bytes(text[at : at + 2], "little") for at in range(0, 40, 2)]
    return slots(0x5450, 1, 20, *pairs, *words).ljust(SIZE, b"\xff")


UNOPENED = {
    "damaged": (bytes(12) + image_of()[12:], "unreadable"),
    "another program's": (b"lamp_demo".ljust(SIZE, b"\xff"), "unreadable"),
    "an unknown record": (image_of(b"?"), "unreadable"),
    "an unknown field": (image_of(colour=1), "unreadable"),
    "newer": (slots(0x5450, 4).ljust(SIZE, b"\xff"), "newer firmware"),
    "no file": (image_of(game="charades"), "needs games/charades.py"),
    "other rules": (image_of(version=2), "another version"),
    "too many": (old_image_of(["duplik", 1, 11, []]), "another version"),
    "no such choice": (image_of(journal.of_answers(9)), "duplik.py failed"),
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
        image = Host().start("starlink", 3).answer(1).do("change", Correction(1, 5)).play().image
    last = len(image.rstrip(b"\xff")) - (4 if old else 3)  # from here, it could be a cut
    for at in range(last):
        if not image[at] & 0x10:
            with pytest.raises(Refused, match="unreadable"):
                saved(Flash(image[:at] + bytes([image[at] | 0x10]) + image[at + 1 :]))


LONG = [0xB000, 0xB001, 0xB041, 0xC002, 0xC003, 0xD002, 0xD003, 0x9012, 0xA009, 0xE003]
words = st.lists(st.integers(0, 0xFFFF) | st.sampled_from([0, 1, 2, 0x1002, 0x2004, 0x5000, *LONG]))
numbers = st.lists(st.integers(-2, 30), max_size=5)
kinds = st.sampled_from([bytes([kind]) for kind in b"RALSTHEPCF[{"])
records = st.lists(
    st.builds(
        journal.numbers, st.sampled_from([bytes([kind]) for kind in b"RALSTHEPCF[{"]), numbers
    )
    | st.builds(journal.of_answers, st.integers(0, 3))
    | st.just(journal.SHORT + bytes([journal.UNDO])),
    max_size=6,
)
images = (
    st.binary(max_size=SIZE).map(lambda data: data.ljust(SIZE, b"\xff"))
    | st.builds(lambda n, w: old_image_of([n, 1, 3, []], *w), st.sampled_from(list(TITLES)), words)
    | records.map(lambda some: image_of(*some))
)


@given(images)
def test_whatever_the_bytes_it_starts_and_erases_nothing(image):
    device = Bare(Flash(image))
    assert any(device.app.view.texts) and not device.flash.erases
    assert device.flash.data.startswith(image.rstrip(b"\xff"))
