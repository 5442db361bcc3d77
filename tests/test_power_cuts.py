"""A power cut at every byte of each kind of append, and of an erase and its rewrite."""

import random

import pytest

from helpers import save_model
from helpers.evenings import SIX, Host
from helpers.kit import END_CLOCK, ROOT, Device
from helpers.save_model import BLANK, NOTHING, SIZE
from pentimer import Refused
from pentimer.game.opening import reopen
from pentimer.game.save import CORRECT, END, TIME
from pentimer_desktop.pico.flash import Flash, PowerCut


class Recording(Flash):
    def __init__(self, image):
        super().__init__(image)
        self.log = []

    def __setitem__(self, where, value):
        self.log.append((bytes(self.data), where.start, bytes(value)))
        super().__setitem__(where, value)


def saved(name):
    return (ROOT / f"tests/saves/{name}.bin").read_bytes()


def raised(data, bits):
    return (int.from_bytes(data, "big") | int.from_bytes(bits, "big")).to_bytes(len(data), "big")


def with_one_bit_raised(data, at, dice):
    zeros = [1 << bit for bit in range(8) if not data[at] >> bit & 1] or [0]
    return data[:at] + bytes([data[at] | dice.choice(zeros)]) + data[at + 1 :]


def half_written(data, dice):
    """At each byte: nothing from there on, random bits from there on, or all but one bit there."""
    for done in range(len(data)):
        yield data[:done].ljust(len(data), b"\xff")
        yield data[:done] + raised(data[done:], dice.randbytes(len(data) - done))
        yield with_one_bit_raised(data, done, dice)


def torn_images(log, dice):
    for image, at, data in log:
        for torn in half_written(data, dice):
            yield image[:at] + torn + image[at + len(data) :]


def lengthen(host):
    host.evening.seconds = 45
    return host.do("keep")


def edit(host):
    party = host.evening.party.copy()
    party.people[1].has_extra = True
    return host.do("edit", party)


# One after another, these write every kind of record but Hang and Full.
MOVES = {
    "sound": lambda host: host.do("keep_sound", "quiet"),
    "answer": lambda host: host.answer(0),
    "undo": lambda host: host.do("undo"),
    "length": lengthen,
    "stopped clock": lambda host: host.do("keep_clock", [203, 0]),
    "with a wrong guess": lambda host: host.do("keep_clock", [103, 0, 0, 2]),
    "gone on": lambda host: host.do("keep_clock", []),
    "correction": lambda host: host.do("amend", CORRECT, 1, -7),
    "spelt": lambda host: host.do("keep_name", "Zoë"),
    "name": lambda host: host.rename(1, "Zoë"),
    "undo of the name": lambda host: host.do("undo"),
    "edit": edit,
    "start": lambda host: host.start("any_game", 4, Rounds=2),
    "away": lambda host: host.presence(3, False),
    "latecomer": Host.add,
    "clock's answer": lambda host: host.answer(0),
    "scorer": lambda host: host.answer(2),
    "large answer": lambda host: host.answer(150),
    "turn's end": lambda host: host.answer(0),
    "fix": lambda host: host.fix(1),
    "end": lambda host: host.do("amend", END),
    "rematch": Host.rematch,
    "undo of the rematch": lambda host: host.do("undo"),
    "chess": lambda host: host.start("chess_clock", 2),
    "change of time": lambda host: host.do("amend", TIME, 2, 60),
    "flag": lambda host: host.answer(0),
}


def sweep(image, move, dice, model=None):
    """After any cut the move is made or not, and can then be made. Gives the image after it."""
    whole = Host(Recording(image), None)
    before = whole.state()
    after = move(whole).state()
    assert before != after and whole.flash.log and not whole.flash.erases
    for torn in torn_images(whole.flash.log, dice):
        host = Host(Flash(torn), None)
        assert host.state() in (before, after)
        assert not model or model(torn) == host.state()
        if host.state() == before:
            move(host)
        assert Host(host.flash, None, opens=False).state() == after and not host.flash.erases
        assert not model or model(host.image) == after
    return whole.image


def test_a_cut_at_any_byte_of_any_kind_of_record_gives_the_state_before_or_after():
    dice, image = random.Random(1), Host().start("starlink", 3).image
    for move in MOVES.values():
        image = sweep(image, move, dice, save_model.read)


@pytest.mark.parametrize("move", ["answer", "correction", "undo"])
@pytest.mark.parametrize(
    "file",
    ["format-1-starlink", "format-2-pass_the_pen", "format-3-duplik", "format-3-after-format-2"],
)
def test_so_does_a_cut_in_the_bridge_from_an_old_format(file, move):
    """The third of these ends in a torn record, and the fourth in a Rematch."""
    sweep(saved(file), MOVES[move], random.Random(2))


def test_so_does_a_cut_in_the_note_of_a_hang():
    whole = Host(Recording(Host().start("starlink", 3).answer(1).image), opens=False)
    reopen(whole.evening, True)
    state = whole.state()
    for torn in torn_images(whole.flash.log, random.Random(2)):
        assert Host(Flash(torn)).state() == save_model.read(torn) == state


def test_after_a_cut_in_the_mark_of_a_full_flash_the_next_move_marks_it():
    def move(host):
        return host.answer(len(host.match.step.choices) - 1)

    host = Host().start("any_game", 12, Rounds=20)
    while host.store.is_saving:
        image = host.image
        move(host)
    before, whole = save_model.read(image), move(Host(Recording(image)))
    for torn in set(torn_images(whole.flash.log, random.Random(2))) - {whole.image}:
        host = Host(Flash(torn))
        assert host.state() == save_model.read(torn) == before
        assert save_model.read(move(host).image) == before | {"is_full": True}
        assert host.again().store.outgrown_at and not host.flash.erases


@pytest.mark.parametrize("file", ["", "format-2-duplik", "format-3-duplik"])
def test_cut_after_cut_loses_only_the_move_that_was_being_saved(file):
    """The cuts fall in the Skips and the bridge too."""
    dice = random.Random(3)
    host = Host(Flash(saved(file)), None) if file else Host().start("duplik", 3)
    made = 0
    for attempt in range(150):
        move = MOVES["undo" if made % 2 else dice.choice(["answer", "correction"])]
        before, after = host.state(), move(Host(Flash(host.image), None)).state()
        write = dice.randrange(4) if attempt > 5 else 0
        host.flash.cut_power(write, dice.randrange(2), lambda: dice.getrandbits(8))
        try:
            move(host)
        except PowerCut:
            pass
        else:
            assert host.state() == after
        assert not host.flash.erases
        host = Host(Flash(host.image), None)
        assert host.state() in (before, after)
        assert file or save_model.read(host.image) == host.state()
        made += host.state() == after
    assert 20 < made < 130


def at_a_start():
    host = Host(players=SIX).start("duplik", 6, Rounds=3).play()
    while not host.flash.erases:
        image = host.image
        host.rematch().play()
    return image, Host.rematch


def in_a_game():
    host = Host(players=SIX).start("duplik", 6).answer(0, 5, 1, 3, 0, 7)
    while not host.flash.erases:
        image = host.image
        host.do("amend", CORRECT, 1, 1).do("undo")
    return image, lambda host: host.do("amend", CORRECT, 2, 99).do("undo").answer(1)


def at_a_new_evening():
    return Host().start("starlink", 3).play().image, lambda host: host.clear()


def opening(image):
    """What the firmware makes of it, which the model must agree with."""
    try:
        state = Host(Flash(image), None, opens=False).state()
    except Refused as refusal:
        assert "unreadable" in str(refusal)
        with pytest.raises(save_model.Unreadable):
            save_model.read(image)
        return "reported"
    assert state == save_model.read(image)
    return state


@pytest.mark.parametrize("case", [at_a_start, in_a_game, at_a_new_evening])
def test_a_cut_at_any_byte_of_an_erase_or_a_rewrite_is_reported_and_gives_no_other_totals(case):
    dice, (image, move) = random.Random(4), case()
    host = move(Host(Recording(image), None))
    assert host.flash.erases == 1
    place = [len(data) for _, _, data in host.flash.log].index(SIZE)
    seal, (old, _, new) = host.flash.log[place - 1 : place + 1]
    before, after = save_model.read(seal[0]), save_model.read(new)
    for torn in torn_images([seal], dice):
        assert opening(torn) in (before, "reported")
    used = len(old.rstrip(b"\xff"))
    for done in range(used):
        erased = BLANK[:done] + old[done:]
        for torn in (erased, raised(erased, dice.randbytes(SIZE))):
            assert opening(torn) == (NOTHING if torn == BLANK else "reported")
        assert opening(with_one_bit_raised(old, done, dice)) == "reported"
    for torn in half_written(new.rstrip(b"\xff"), dice):
        torn = torn.ljust(SIZE, b"\xff")
        assert opening(torn) == {BLANK: NOTHING, new: after}.get(torn, "reported")


@pytest.mark.parametrize(
    "file", ["format-1-duplik", "format-2-duplik", "format-3-duplik", "format-3-after-format-2"]
)
def test_so_is_a_cut_at_any_byte_of_the_erase_of_an_old_format(file):
    dice, host = random.Random(5), Host(Recording(saved(file)), None).answer(0).clear()
    old = host.flash.log[-1][0]
    for done in range(len(old.rstrip(b"\xff"))):
        erased = BLANK[:done] + old[done:]
        for torn in {erased, raised(erased, dice.randbytes(SIZE))} - {old, BLANK}:
            assert opening(torn) == "reported"
        if file == "format-3-duplik":  # which has a seal
            assert opening(with_one_bit_raised(old, done, dice)) == "reported"


def test_after_a_cut_in_a_rewrite_the_table_is_told_and_a_new_game_works(device):
    device.do("push; choose New game; choose Starlink; choose 3")
    device.pico.flash.cut_power(0, 21, lambda: 0)
    device.do("press; power-on; expect unreadable").start("Starlink", 3)
    assert device.do("press; press; choose Seat 2; press; press; power-cycle").scores == [1, 1, 0]


def test_an_answer_is_saved_before_its_clock_or_its_sound_starts():
    device = Device().start("Pass the Pen", 4).do(END_CLOCK)
    since = device.pico.now
    device.pico.flash.cut_power(0, 1, lambda: 0)
    device.do("press")
    assert not device.events("buzzer", since)
    assert not any(pulse for _, pulse in device.events("servo", since))
    device.do("power-on; expect Seat 2; expect worth 3")


def test_the_length_is_saved_before_the_tip_comes_out(device):
    device.start("Pass the Pen", 4).do("turn +1").pico.flash.cut_power(1, 9, lambda: 0)
    since = device.pico.now
    assert not device.do("press").on and not any(us for _, us in device.events("servo", since))
    assert device.do("power-on").selection == "15"
