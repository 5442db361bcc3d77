"""How much the flash holds, when it is erased, and what happens when it fails."""

import random
from collections import Counter

import pytest

from helpers import save_model
from helpers.bare import Bare
from helpers.evenings import SIX, TWELVE, Host
from helpers.kit import END_CLOCK, ROOT, TITLES, Device
from helpers.save_model import SIZE
from pentimer import Refused
from pentimer.countdown import Countdown
from pentimer.game import seating
from pentimer.game.journal import TAKE_BACK, of_answers
from pentimer.game.save import Correction
from pentimer.rules import Clock
from pentimer.settings import Settings
from pentimer_desktop.pico.flash import Flash

# Seats, options, the choice that leaves most to ask, and the answers that the game then takes.
LONGEST = {
    "duplik": (10, {"Rounds": 3}, lambda count: count // 2, 600),
    "pass_the_pen": (12, {"Cards": 30}, lambda count: 0, 330),
    "caution_signs": (12, {"Rounds": 3}, lambda count: count - 1, 468),
}


def is_kept(host):
    """Both readers find in the flash what the evening holds."""
    return host.evening.is_saving and (
        host.state() == save_model.read(host.image) == Host(host.flash, opens=False).state()
    )


def muddle(host, undos, fixes):
    """At a game's end. Each fix is of two late answers, whose places take most room."""
    last = host.match.save.answers[-1]
    for _ in range(min(undos, 3)):
        host.do("undo").answer(last)
    for _ in range(undos - 3):  # the same records, without a replay for each
        host.do("keep", TAKE_BACK, of_answers(last))
    for number in range(fixes):
        host.fix(len(host.match.save.answers) - 2 - number)
    return host


def fill(host):
    while host.evening.journal.room() >= 7:
        host.do("keep_sound", "on")
    return host


def test_eight_of_the_longest_games_for_six_with_undos_and_fixes_need_no_erase():
    """Names are at their longest, and everyone ties, which makes the longest results."""
    host = Host(players=TWELVE[:6])
    for game in range(8):
        host.rematch() if game % 2 else host.start("duplik", 6, Rounds=3, Entry="Criteria")
        muddle(host.play(), *((20, 10) if game == 0 else (0, 0)))
    assert len(host.match.save.answers) == 216 and len(host.evening.table().results) == 8
    assert host.flash.erases == 0 and is_kept(host)


def test_nor_do_eight_usual_games_in_which_every_clock_stands_stopped():
    dice, host = random.Random(1), Host(players=SIX)
    for game, name in enumerate([*TITLES, "starlink", "pass_the_pen", "chaotic_studio"]):
        host.start(name, 6)
        while (step := host.match.step) is not None:
            if isinstance(step, Clock):
                host.do("keep_clock", Countdown(60_000, 30_000), True)
            host.answer(dice.randrange(len(step.choices)))
        muddle(host, *((20, 10) if game == 0 else (0, 0)))
    assert host.flash.erases == 0 and is_kept(host)


@pytest.fixture(scope="module")
def last_image_with_room():
    """The fullest flash on which a game for twelve still starts without an erase."""
    host = Host(players=TWELVE).start("pass_the_pen", 12, Cards=1).play()
    while not Host(Flash(host.image), TWELVE).start("duplik", 10, Rounds=3).flash.erases:
        image = host.image
        host.do("keep_clock", Countdown(99_000, len(image.rstrip(b"\xff"))))
    return image


@pytest.mark.parametrize("name", LONGEST)
def test_the_longest_game_with_200_undos_and_50_fixes_erases_only_at_its_start(
    name, last_image_with_room
):
    seats, options, pick, answers = LONGEST[name]
    host = Host(Flash(last_image_with_room), TWELVE).start(name, seats, **options)
    erases = host.flash.erases
    muddle(host.play(pick), 200, 50)
    assert len(host.match.save.answers) == answers
    assert host.flash.erases == erases and is_kept(host)


def test_an_evening_that_nobody_ends_keeps_every_win_and_erases_only_at_a_start():
    dice, host, wins, erases = random.Random(1), Host(players=SIX), Counter(), 0
    for game in range(120):
        before = host.state()
        host.rematch() if game % 3 else host.start("pass_the_pen", 6, Cards=1)
        if host.flash.erases > erases or game % 10 == 9:
            assert Host(Flash(host.image), SIX).do("undo").state() == before
        erases, guesser = host.flash.erases, dice.randint(2, 6)
        for seat in (1, guesser):
            wins[host.match.name(seat)] += 1
        assert host.win(guesser).wins() == wins and host.flash.erases == erases
    table = host.again().evening.table()
    assert is_kept(host) and table.shed + len(table.results) == 120 and len(table.results) > 25
    assert 0 < erases < 15
    device = Device(flash=host.flash).do("push; choose Evening; turn -2")
    assert device.selection == "Game 120"


def test_the_longest_game_is_saved_however_long_the_evening_has_been():
    """With names of two bytes a letter, and results that must say who sat where."""
    names = [letter + "лександровичъ" for letter in "АБВГДЕЖЗИКЛМ"]
    host = Host(players=names)
    for _ in range(25):
        host.start("pass_the_pen", 12, Cards=1).reseat(seating.swap, 0, 11).win(2)
    assert host.evening.table().shed
    for _ in range(2):
        before = host.state()
        host.start("duplik", 10, Rounds=3)
        assert Host(Flash(host.image), names).do("undo").state() == before
        assert is_kept(muddle(host.play(), 200, 50))


def chess(host, moves):
    for move in range(moves):
        host.do("answer", 1, 30_000 - move)
    return host


def test_a_chess_game_of_500_moves_a_side_is_saved_whole():
    host = chess(Host().start("chess_clock", 2, Minutes=60), 380)
    assert host.flash.erases == 0
    assert is_kept(chess(host, 620)) and host.flash.erases < 5


def test_a_game_too_long_for_the_flash_plays_on_and_the_next_is_saved_with_its_result():
    host = Host(players=SIX).start("chess_clock", 2, Minutes=60)
    while host.evening.is_saving:
        kept = host.state()
        chess(host, 1)
    erases = host.flash.erases
    host.do("keep_sound", "off").answer(0, 2)  # small enough to fit, were they appended
    assert save_model.read(host.image) == kept and host.flash.erases == erases
    host.start("starlink", 3)
    assert is_kept(host) and host.wins() == {"Beatrice": 1} and not host.evening.can_undo()


def test_a_full_sector_is_rewritten_as_a_last_resort_and_loses_nothing_of_the_game():
    host = Host(players=SIX).start("pass_the_pen", 4, Cards=1).win(2).start("starlink", 4)
    host.evening.seconds = 15
    host.answer(1, 2, 1).do("change", Correction(2, -3)).fix(0)
    fill(host).do("keep_sound", "quiet").do("keep_clock", Countdown(15_000, 7_000), True)
    assert host.flash.erases == 1 and is_kept(host)
    assert host.again().wins() == {"Alexander": 1, "Beatrice": 1}
    assert host.again().evening.seconds == 15


@pytest.mark.parametrize("old", [False, True])
def test_opening_a_full_sector_never_erases_it(old):
    """Not to note a hang, nor that SOUND has been edited."""
    image = (ROOT / "tests/saves/format-2-duplik.bin").read_bytes()
    host = (Host(Flash(image)) if old else Host().start("duplik", 3)).answer(0)
    while len(host.image.rstrip(b"\xff")) < SIZE - 30:
        host.do("keep_sound", "quiet")
    while len(host.image.rstrip(b"\xff")) < SIZE - 2:
        host.do("undo").answer(0)
    settings = Settings()
    settings.sound = "off"
    device = Bare(host.flash, settings)
    device.move(device.evening.reopen(hung=True))
    assert device.match and device.context.view.sound == "off" and host.flash.erases == 0


@pytest.mark.parametrize("game", [b"starlink", b"charades"])
def test_nor_does_a_stopped_clock_that_cannot_be_opened(game):
    """Its count does not fit the one game, and the other has no file."""
    host = Host().start("starlink", 3).do("keep", b'{"game":"%s"}' % game)
    fill(host.do("keep_clock", Countdown(9000, 5000, 7), True))
    image = host.image
    Device(flash=host.flash).do("wait 6")
    assert host.image == image


def test_new_evening_erases_and_keeps_only_the_sound():
    host = Host().start("starlink", 3).do("keep_sound", "off").play().do("clear")
    assert host.flash.erases == 1 and is_kept(host)
    assert host.again().evening.sound() == "off" and not host.again().match


def test_a_new_evening_that_the_flash_refused_is_made_good_by_the_next_write():
    host = Host().start("starlink", 3).play()
    host.flash.worn_out = True
    assert not host.do("clear").start("duplik", 3).evening.is_saving
    with pytest.raises(Refused, match="nothing is being saved"):
        host.do("undo")
    host.flash.worn_out = False
    assert is_kept(host.answer(0)) and host.again().wins() == {}


class Patchy(Flash):
    """Some of its bytes can no longer be written."""

    dead = ()

    def __setitem__(self, where, value):
        super().__setitem__(where, value)
        for at in self.dead:
            self.data[at] = 0xFF


@pytest.mark.parametrize("old", [False, True])
def test_a_dead_byte_anywhere_in_a_record_is_stepped_over_with_no_erase(old):
    image = (ROOT / "tests/saves/format-2-duplik.bin").read_bytes()
    image = image if old else Host().start("duplik", 3).image
    expected = Host(Flash(image)).answer(0).do("change", Correction(1, 5)).answer(1).state()
    used = len(image.rstrip(b"\xff"))
    for dead in range(used + 1, used + 20):
        host = Host(Patchy(image))
        host.flash.dead = [dead]
        host.answer(0).do("change", Correction(1, 5)).answer(1)
        assert host.again().state() == expected and host.flash.erases == 0


def test_a_stray_byte_among_the_blank_ones_is_never_written_over():
    start = Host().start("starlink", 3).answer(1)
    for gap in range(12):
        flash = Flash(start.image)
        flash.data[start.evening.journal.used + gap] = 0
        assert is_kept(Host(flash).do("change", Correction(1, 5))) and flash.erases == 0


def test_one_that_appears_while_the_device_is_on_costs_a_whole_rewrite():
    host = Host().start("starlink", 3).answer(1)
    host.flash.data[host.evening.journal.used + 4] = 0
    assert is_kept(host.do("change", Correction(1, 5))) and host.flash.erases == 1


def test_when_saving_fails_play_goes_on_and_says_so_and_catches_up(device):
    device.start("Starlink", 3).pico.flash.worn_out = True
    device.do("press; press; choose Seat 2; expect Not saving; choose 3; press; expect Not saving")
    assert device.scores == [3, 3, 0]
    assert sum("Not saving" in line for line in device.console) == 1
    device.pico.flash.worn_out = False
    assert not device.do(END_CLOCK + "press").screen().shows("Not saving")
    assert device.do("power-cycle").lines[-1]["turns"] == 2


def test_a_game_starts_even_if_it_cannot_be_saved(device):
    device.pico.flash.worn_out = True
    device.start("Starlink", 3).do("expect Not saving").pico.flash.worn_out = False
    assert device.do("press; press; choose Seat 2; press; press; power-cycle").scores == [1, 1, 0]


def test_a_fix_in_every_turn_of_the_longest_game_is_saved():
    folder = ROOT / "tests/scripts/evening"
    device = Device(settings=folder / "ten-names.toml")
    device.do((folder / "fixes-fill-the-flash.txt").read_text())
    assert device.lines[-1]["turns"] == 30 and device.pico.flash.erases == 0
    assert not device.messages
