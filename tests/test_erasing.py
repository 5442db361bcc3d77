"""How much the flash holds, when it is erased, and what happens when it fails."""

import random
from bisect import bisect
from collections import Counter
from functools import cache

import pytest

from helpers import save_model
from helpers.bare import Bare, load_game
from helpers.evenings import SIX, TWELVE, Host
from helpers.kit import END_CLOCK, ROOT, Device
from helpers.save_model import SIZE
from pentimer import Refused
from pentimer.game import opening
from pentimer.game.folder import SHIPPED
from pentimer.game.journal import HUNG, START, UNDO, long_record, number
from pentimer.game.party import MOST_PEOPLE
from pentimer.game.save import CORRECT, END
from pentimer.game.store import MOST_SPELT
from pentimer.rules import Clock
from pentimer.settings import Settings
from pentimer_desktop.pico.flash import Flash

# Seats, options, the choice that leaves most to ask, and the answers that the game then takes.
LONGEST = {
    "duplik": (10, {"Rounds": 3}, lambda count: count // 2, 600),
    "pass_the_pen": (12, {"Cards": 30}, lambda count: 0, 330),
    "caution_signs": (12, {"Rounds": 3}, lambda count: count - 1, 468),
}


def saved(name):
    return (ROOT / f"tests/saves/{name}.bin").read_bytes()


def heaviest(host, points, moves):
    """The answer that leaves most to save. Everyone ties, which makes the longest results."""
    step, table, name = host.match.step, host.match.table, host.match.game.name
    last = len(step.choices) - 1
    if step.banks:  # each move takes 4.8 s, the least that needs two bytes, while the bank lasts
        left = round(10 * step.banks[step.who])
        return (1, left - 48 if left > 48 else left) if table.lap <= moves else (0, 0)
    if step.keep:  # Fishbowl, at only two slips a turn
        return min(2, last), 599 if last <= 2 else 0
    if name in ("any_game", "score_pad") and last > 100:
        return min(step.choices.index(0) + points, last), 0
    return {"pass_the_pen": 0, "duplik": len(step.choices) // 2}.get(name, last), 0


def play_heavily(host, points=23, moves=40):
    """With a long stop in every other turn. Gives how many of those were not saved."""
    unsaved = 0
    while (step := host.match.step) is not None and host.store.is_saving:
        table = host.match.table
        if isinstance(step, Clock) and table.turn_is_new and table.turns_done % 2:
            unsaved += not host.do("keep_clock", [899, 0]).store.clock
        if isinstance(step, Clock) and step.count:  # which is saved at once
            unsaved += host.do("keep_clock", [0, 1]).store.clock != [0, 1]
        host.do("answer", *heaviest(host, points, moves))
    return unsaved


def muddle(host, undos, fixes):
    """At a game's end. Each fix is of two late answers, whose places take most room."""
    last = list(host.match.save.answers)[-1]
    for _ in range(undos):  # the records alone, without a replay for each
        host.do("keep", (UNDO,), (number(last),))
    for count in range(fixes):
        host.fix(host.match.save.answers.count - 2 - count)
    return host


def fill(host, room=8):
    while host.store.journal.room() >= room:
        host.do("keep_sound", "on")
    return host


NO_BANKS = [name for name in SHIPPED if name != "chess_clock"]
ORDERS = [[name] * 8 for name in NO_BANKS]
ORDERS += [["any_game"] * 7 + [name] for name in NO_BANKS if name != "any_game"]
ORDERS += [["any_game", "fishbowl"] * 4, ["fishbowl", "any_game"] * 4]
HEAVIEST = ["chess_clock", "any_game", "fishbowl", "duplik", "score_pad", "starlink"]
HEAVIEST += ["caution_signs", "chaotic_studio"]
ORDERS += [HEAVIEST[turn:] + HEAVIEST[:turn] for turn in range(8)]


@pytest.mark.parametrize("order", ORDERS, ids=lambda order: f"{order[0]}-{order[1]}-{order[-1]}")
def test_eight_games_for_six_with_a_long_stop_in_every_other_turn_need_no_erase(order):
    """Names are at their longest. Chess has 40 moves for each of the six, and is heaviest."""
    host = Host(players=TWELVE[:6])
    for name in order:
        unsaved = play_heavily(host.start(name, 6))
        assert unsaved == 0 or name == "chess_clock"  # whose stops give way to its 150 moves
    assert len(host.evening.party_now().results) == 8
    assert host.flash.erases == 0 and host.is_kept()


def test_the_manual_has_the_bytes_that_these_take():
    eight, chess_game = Host(players=TWELVE[:6]), Host(players=TWELVE[:6]).start("chess_clock", 6)
    for _ in range(8):
        play_heavily(eight.start("any_game", 6))
    before = chess_game.store.journal.used
    play_heavily(chess_game)
    twelve = Host(players=TWELVE).start("any_game", 12, Rounds=10)
    play_heavily(twelve)
    counts = [host.store.journal.used for host in (eight, twelve)]
    for count in [*counts, chess_game.store.journal.used - before]:
        assert f"{count:,} bytes" in (ROOT / "docs/saving.md").read_text("utf-8")


def test_eight_games_of_chess_for_two_need_no_erase():
    host = Host(players=TWELVE[:6])
    for _ in range(8):
        play_heavily(host.start("chess_clock", 2))
    assert host.flash.erases == 0 and host.is_kept()


def test_nor_do_eight_of_the_longest_games_for_six_with_undos_and_fixes():
    host = Host(players=TWELVE[:6])
    for game in range(8):
        host.rematch() if game % 2 else host.start("duplik", 6, Rounds=3)
        muddle(host.play(), *((20, 10) if game == 0 else (0, 0)))
    assert host.match.save.answers.count == 216 and len(host.evening.party_now().results) == 8
    assert host.flash.erases == 0 and host.is_kept()


@cache
def late_evening(people):
    """So many have the longest names, and all that an evening gathers is at its most."""
    host = Host(players=TWELVE).start("any_game", 12, people if people > 12 else 0)
    for count in range(MOST_SPELT):
        host.do("keep_name", f"Longest name{count:02}")
    for person in range(12, people):
        host.rename(person, f"Longest name{person}")
    for name in SHIPPED * 2:
        seats = load_game(name).most
        play_heavily(host.start(name, seats, people if people > seats else 0), moves=1)
    assert min(host.evening.party.results) > 1
    return host.image


def padded(image, count):
    """With so many bytes more that mean nothing, or as many as fit."""
    host = Host(Flash(image), TWELVE)
    return host.do("keep", long_record(HUNG, "." * min(count, host.store.journal.room() - 10)))


def fullest(image, *game, **options):
    """The host in that game, begun on the fullest flash on which its Start does not erase."""

    def started(count):
        return padded(image, count).start(*game, **options)

    assert started(SIZE).flash.erases
    return started(bisect(range(SIZE), 0, key=lambda count: started(count).flash.erases) - 1)


def tables(name):
    game = load_game(name)
    counts = range(game.fewest, game.most + 1)
    return [(seats, people) for seats in counts for people in (0, MOST_PEOPLE - 1, MOST_PEOPLE)]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_start_makes_room_for_its_game_at_any_count(name):
    """Scores are as large as they come, and chess has 150 moves a side."""
    image = Host(players=TWELVE).start("hot_potato", 2).do("amend", END).image
    for seats, people in tables(name):
        host = fullest(image, name, seats, people)
        play_heavily(host, points=999, moves=150)
        assert host.match.step is None and host.flash.erases == 0 and host.is_kept()


@pytest.mark.parametrize("name", SHIPPED)
def test_so_it_does_late_in_an_evening_of_24(name):
    for seats, people in tables(name)[-4:]:
        host = padded(late_evening(MOST_PEOPLE), SIZE)
        wins = host.wins()
        host.start(name, seats, people)
        assert host.again().wins() == wins and len(host.again().store.spelt) == MOST_SPELT
        play_heavily(host, points=999, moves=150)
        assert host.match.step is None and host.flash.erases == 1 and host.is_kept()


@pytest.mark.parametrize("name", LONGEST)
def test_the_longest_game_with_200_undos_and_30_fixes_erases_only_at_its_start(name):
    seats, options, pick, answers = LONGEST[name]
    image = Host(players=TWELVE).start("pass_the_pen", 12, Cards=1).play().image
    host = muddle(fullest(image, name, seats, **options).play(pick), 200, 30)
    assert host.match.save.answers.count == answers
    assert host.flash.erases == 0 and host.is_kept()


@pytest.mark.parametrize("is_late", [False, True])
def test_any_game_for_twelve_is_saved_for_ten_rounds(is_late):
    host = Host(Flash(late_evening(12)) if is_late else None, TWELVE)
    wins = host.wins()
    play_heavily(host.start("any_game", 12, Rounds=10), points=3)
    assert host.store.is_saving and (is_late or host.flash.erases == 0)
    host = host.again()
    assert host.match.totals() == [360] * 12 and host.match.step is None
    assert host.wins() == {name: wins.get(name, 0) + 1 for name in host.match.labels}


def test_an_evening_that_nobody_ends_keeps_every_win_and_erases_only_at_a_start():
    dice, host, wins, erases = random.Random(1), Host(players=SIX), Counter(), 0
    for game in range(120):
        before = host.state()
        host.rematch() if game % 3 else host.start("pass_the_pen", 6, Cards=1)
        if host.flash.erases > erases or game % 10 == 9:
            assert Host(Flash(host.image), SIX).do("undo").again().state() == before
        erases, guesser = host.flash.erases, dice.randint(2, 6)
        for seat in (1, guesser):
            wins[host.match.name(seat)] += 1
        assert host.win(guesser).wins() == wins and host.flash.erases == erases
    results = host.again().evening.party_now().results
    assert host.is_kept() and max(results) == 120 and len(results) > 25
    assert 0 < erases < 15
    device = Device(flash=host.flash).do("push; choose Evening; turn -2")
    assert device.selection == "Game 120"


def test_the_longest_game_is_saved_however_long_the_evening_has_been():
    """With names of two bytes a letter, and results that must say who sat where."""
    names = [letter + "лександровичъ" for letter in "АБВГДЕЖЗИКЛМ"]
    host = Host(players=names)
    for _ in range(25):
        host.start("pass_the_pen", 12, 13, Cards=1).win(2)
    assert min(host.evening.party.results) > 1
    for _ in range(2):
        before = host.match.totals(), host.wins()
        host.start("duplik", 10, Rounds=3)
        undone = Host(Flash(host.image), names).do("undo").again()
        assert (undone.match.totals(), undone.wins()) == before
        assert muddle(host.play(), 200, 50).is_kept()


def test_results_do_not_make_way_for_a_game_that_cannot_stay_whole_anyway():
    host = Host(players=SIX)
    for _ in range(20):
        host.start("pass_the_pen", 6, Cards=1).win(2)
    play_heavily(host.start("any_game", 6, Rounds=20), points=99)
    results = host.evening.party_now().results
    host.start("chess_clock", 6)
    assert host.again().evening.party.results == results and len(results) > 15
    assert not host.evening.can_undo()


def chess(host, moves):
    """Five seconds each, which the increment gives back."""
    for _ in range(moves):
        host.do("answer", 1, 2950)
    return host


def test_a_chess_game_of_900_moves_a_side_is_saved_whole():
    host = chess(Host(players=SIX[:2]).start("chess_clock", 2, Increment=5), 1800)
    assert host.flash.erases == 0 and host.is_kept()


@pytest.fixture(scope="module")
def outgrown():
    """Any game for twelve, up to the last answer that fits."""
    host = Host(players=TWELVE).start("any_game", 12, Rounds=20)
    while host.store.is_saving:
        image = host.image
        host.do("answer", *heaviest(host, 3, 0))
    assert host.match.table.turns_done > 120
    return image


def test_a_game_that_outgrows_the_flash_says_so_then_and_whenever_it_is_reopened(outgrown):
    device = Device(flash=Flash(outgrown))
    kept = device.lines[-1]

    def answer():
        return device.do(END_CLOCK if device.loop.app.screen.is_ready else "press")

    answer().do("expect outgrown the flash; wait 5")
    for _ in range(4):
        answer().do("expect Not saving")
    assert device.lines[-1]["turns"] > kept["turns"]
    for _ in range(2):
        device.do("power-cycle; expect outgrew the flash")
        assert device.lines[-1] == kept
        assert device.messages[-1].endswith(f"These are the totals after turn {kept['turns']}.")
        device.do("wait 5; expect Not saving")
        answer()
    assert device.pico.flash.erases == 0


def test_where_that_cannot_be_added_to_the_log_it_is_rewritten_to_say_so(outgrown):
    host = Host(Flash(outgrown), TWELVE)
    host.flash.data[host.store.journal.used] = 0
    answers = host.state()["answers"]
    play_heavily(host)
    found = host.again().state()
    assert host.flash.erases == 1 and found == save_model.read(host.image) and found["is_full"]
    assert len(found["answers"]) > 3000 and found["answers"][:3000] == answers[:3000]


def test_it_is_saved_again_once_enough_is_taken_back(outgrown):
    host = Host(Flash(outgrown), TWELVE)
    play_heavily(host)
    for _ in range(60):
        assert save_model.read(host.do("undo").image)["is_full"] != host.store.is_saving
    assert host.is_kept() and not host.again().store.outgrown_at


def test_it_plays_on_and_the_next_game_is_saved_with_its_result():
    host = Host(players=SIX).start("chess_clock", 2, Increment=5)
    while host.store.is_saving:
        kept = host.state()
        chess(host, 1)
    erases = host.flash.erases
    host.do("keep_sound", "off").answer(0, 2)  # small enough to fit, were they appended
    assert save_model.read(host.image) == kept | {"is_full": True} and host.flash.erases == erases
    winner = host.match.labels[host.match.winners()[0] - 1]
    host.start("starlink", 3)
    assert host.is_kept() and host.wins() == {winner: 1} and not host.evening.can_undo()


def test_a_full_sector_is_rewritten_as_a_last_resort_and_loses_nothing_of_the_game():
    host = Host(players=SIX).start("pass_the_pen", 4, Cards=1).win(2).start("starlink", 4)
    host.evening.seconds = 15
    host.answer(1, 2, 1).do("amend", CORRECT, 2, -3).fix(0).do("keep_name", "Zoë")
    host.do("keep_clock", [70, 0])
    state = fill(host).do("keep_sound", "quiet").again().state()
    assert host.flash.erases == 1 and host.is_kept()
    assert (state["seconds"], state["clock"], state["spelt"]) == (15, [70, 0], ["Zoë"])
    assert host.again().wins() == {"Alexander": 1, "Beatrice": 1}
    assert host.again().match.totals() == [4, 1, 0, 0]


@pytest.mark.parametrize("file", ["", "format-2-duplik", "format-3-duplik"])
def test_opening_a_full_sector_never_erases_it(file):
    """Not to note a hang, nor that SOUND or PLAYERS has been edited."""
    host = (Host(Flash(saved(file)), None) if file else Host().start("duplik", 3)).answer(0)
    fill(host, 20).do("keep_sound", "quiet")
    while host.store.journal.room() > 1:
        host.do("keep", (UNDO,), (number(0),))
    settings = Settings()
    settings.sound, settings.players = "off", SIX
    device = Bare(host.flash, settings)
    assert device.match and device.context.view.sound == "off"
    with pytest.raises(Refused, match="set aside"):  # or a hang could go on for ever, unnoted
        opening.reopen(device.evening, hung=True)
    assert host.flash.erases == 0


@pytest.mark.parametrize("game", ["starlink", "charades"])
def test_nor_does_a_stopped_clock_that_cannot_be_opened(game):
    """Its count does not fit the one game, and the other has no file."""
    host = Host().start("starlink", 3).do("keep", long_record(START, {"game": game}))
    image = fill(host.do("keep_clock", [50, 7]), 5).image
    Device(flash=host.flash).do("wait 6")
    assert host.image == image and save_model.read(image)["clock"] == [50, 7]


def test_new_evening_erases_and_keeps_only_the_sound_and_the_spelt_names():
    host = Host().start("starlink", 3).do("keep_sound", "off").do("keep_name", "Zoë")
    host.play().rematch().clear()
    assert host.flash.erases == 1 and host.is_kept()
    assert host.again().state() == save_model.NOTHING | {"sound": [1, 2], "spelt": ["Zoë"]}


def test_a_new_evening_that_the_flash_refused_is_made_good_by_the_next_write():
    host = Host().start("starlink", 3).play()
    host.flash.worn_out = True
    assert not host.clear().start("duplik", 3).store.is_saving
    with pytest.raises(Refused, match="nothing is being saved"):
        host.do("undo")
    host.flash.worn_out = False
    assert host.answer(0).is_kept() and host.again().wins() == {}


class Patchy(Flash):
    """Some of its bytes can no longer be written."""

    dead = ()

    def __setitem__(self, where, value):
        super().__setitem__(where, value)
        for at in self.dead:
            self.data[at] = 0xFF


@pytest.mark.parametrize("file", ["", "format-2-duplik", "format-3-duplik"])
def test_a_dead_byte_anywhere_in_a_record_is_stepped_over_with_no_erase(file):
    image = Host(Flash(saved(file)), None).answer(0) if file else Host().start("duplik", 3)
    image = image.image

    def moves(host):
        return host.answer(0).do("amend", CORRECT, 1, 5).do("keep_clock", [99, 0]).answer(0)

    expected = moves(Host(Flash(image), None)).state()
    used = len(image.rstrip(b"\xff"))
    for dead in range(used, used + 16):
        host = Host(Patchy(image), None)
        host.flash.dead = [dead]
        assert moves(host).again().state() == expected and host.flash.erases == 0


def test_a_stray_byte_among_the_blank_ones_is_never_written_over():
    start = Host().start("starlink", 3).answer(1)
    for gap in range(24):
        flash = Flash(start.image)
        flash.data[start.store.journal.used + gap] = 0
        assert Host(flash).do("amend", CORRECT, 1, 5).is_kept() and flash.erases == 0


def test_one_that_appears_while_the_device_is_on_costs_a_whole_rewrite():
    host = Host().start("starlink", 3).answer(1)
    host.flash.data[host.store.journal.used + 4] = 0
    assert host.do("amend", CORRECT, 1, 5).is_kept() and host.flash.erases == 1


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
    assert device.loop.app.context.match.save.fixes == 16 and not device.messages
