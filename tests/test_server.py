"""The server behind the page, and its clock."""

import asyncio
import json
import os
import random
import shlex
import shutil
import time

import aiohttp
import psutil
import pytest

from helpers.kit import ALARM_HZ, END_CLOCK, Device, new_game, pentimer
from helpers.serving import Serving
from helpers.wall import Wall
from pentimer import VERSION


@pytest.fixture
def server(tmp_path):
    with Serving(tmp_path) as serving:
        yield serving


def talk(conversation):
    async def run():
        async with aiohttp.ClientSession() as client:
            return await asyncio.wait_for(conversation(client), 20)

    return asyncio.run(run())


async def until(pins, name, wanted):
    while True:
        frame = await pins.receive_json()
        if name in frame and wanted(frame[name]):
            return frame[name]


async def the_game(pins):
    return (await until(pins, "sheet", lambda sheet: sheet and sheet["game"]))["game"]


async def start_a_game(client, server):
    pins = await client.ws_connect(server.url + "pins")
    for switch in ("dial", "button", "button", "button", "button"):
        await pins.send_str(f"hold {switch}")
        await pins.send_str(f"release {switch}")
        await asyncio.sleep(0.45)
    return await the_game(pins)


def test_it_listens_on_loopback_and_refuses_a_foreign_host_or_origin(server):
    async def statuses(client):
        cases = [{}, {"Host": f"localhost:{server.port}"}, {"Host": "example.test"}]
        found = [(await client.get(server.url, headers=headers)).status for headers in cases]
        for origin in ("http://example.test", "null", "http://127.0.0.1:1"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await client.ws_connect(server.url + "pins", origin=origin)
        return found

    assert talk(statuses) == [200, 200, 403]
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}


def test_malformed_and_oversized_messages_do_no_harm(server):
    async def conversation(client):
        large = await client.ws_connect(server.url + "pins")
        await large.send_str("x" * 5000)
        async for _ in large:
            pass
        pins = await client.ws_connect(server.url + "pins")
        for text in (
            "",
            "{",
            "snapshot a.png",
            "wait 5000000",
            "turn +999",
            "hold \0",
            "choose 1 99",
        ):
            await pins.send_str(text)
        await pins.send_bytes(b"\xff")
        await pins.send_str("turn +1")
        return large.close_code, await until(pins, "text", lambda lines: "<15>" in lines)

    assert talk(conversation) == (1009, ["Timer", "<15>", "seconds", "press:start push:menu"])
    assert server.interrupt() == (0, f"Pen Timer {VERSION}\n", "")


def test_it_takes_the_options_of_run(tmp_path):
    async def plugged(client):
        return await until(await client.ws_connect(blind.url + "pins"), "plugged", lambda _: True)

    with Serving(tmp_path, "--no-screen", "--gif", tmp_path / "played.gif") as blind:
        assert talk(plugged) is False
        assert blind.interrupt()[0] == 0
    assert (tmp_path / "played.gif").read_bytes().startswith(b"GIF")


def test_a_drive_of_another_version_is_refused(drive, tmp_path):
    package = drive / "lib/pentimer/__init__.py"
    package.write_text(package.read_text().replace(VERSION, "1.0.0"))
    options = ("--no-browser", "--port", 0, "--flash", tmp_path / "flash.bin")
    code, _, err = pentimer("sim", "--drive", drive, *options)
    assert code == 2 and "another version of Pen Timer; deploy to it again" in err


def test_a_second_server_gets_a_clear_message(server):
    code, _, err = pentimer("--no-browser", "--port", server.port, env=server.environment)
    assert code == 2 and f"port {server.port}: address already in use" in err
    code, _, err = pentimer("sim", "--no-browser", "--port", 0, env=server.environment)
    assert code == 2 and "another simulator is using" in err


def test_run_leaves_alone_the_flash_of_a_running_sim(tmp_path):
    flash, game = tmp_path / "game.bin", new_game("Duplik", 3).replace(";", "\n").encode()
    with Serving(tmp_path, "--flash", flash):
        code, _, err = pentimer("run", "-", "--flash", flash, stdin=game)
    assert code == 2 and "another simulator is using" in err
    assert set(flash.read_bytes()) == {0xFF}


def test_a_recording_states_the_command_that_replays_it(tmp_path):
    async def play(client):
        game = await start_a_game(client, server)
        return game, await (await client.get(server.url + "script")).text()

    settings = tmp_path / "Ann's #1.toml"
    settings.write_text('PLAYERS = "Ann, Bo, Cy, Di"\nWIFI_PASSWORD = "hush"')
    with Serving(tmp_path, "--settings", os.path.relpath(settings), "--no-screen") as server:
        game, text = talk(play)
    command = shlex.split(text.splitlines()[0].partition("with: pentimer ")[2])
    (tmp_path / command[1]).write_text(text)
    code, out, _ = pentimer(*command, cwd=tmp_path)
    assert code == 0 and "Ann" in out
    assert json.loads(out.splitlines()[-1])["names"] == [seat["name"] for seat in game["seats"]]
    assert "--no-screen" in command and "hush" not in text


def test_the_game_survives_a_kill(server, tmp_path):
    async def resumed(client):
        return await the_game(await client.ws_connect(again.url + "pins"))

    game = talk(lambda client: start_a_game(client, server))
    server.__exit__()
    with Serving(tmp_path) as again:
        assert talk(resumed) == game and game["title"] == "Caution Signs"


def test_idle_it_takes_under_a_tenth_of_a_core(server):
    async def watch(client):
        pins = await client.ws_connect(server.url + "pins")
        await until(pins, "text", bool)
        process, start = psutil.Process(server.process.pid), time.monotonic()
        before = sum(process.cpu_times()[:2])
        await asyncio.sleep(2)
        return (sum(process.cpu_times()[:2]) - before) / (time.monotonic() - start)

    assert talk(watch) < 0.1


def test_over_90_seconds_it_stays_within_50_ms_of_the_wall_clock():
    wall = Wall()
    for _ in range(20):  # a spin of the wheel, faster than real time
        wall.live.act("turn +1")
    wall.tap("button")
    wall.passes(89.95)
    assert ALARM_HZ not in [pitch for _, pitch, _ in wall.live.frame()["tones"]]
    wall.passes(0.1)
    assert wall.device.pico.pitch == ALARM_HZ


@pytest.mark.parametrize("seed", range(3))
def test_any_play_is_recorded_as_a_script_that_replays_to_the_same_game(seed):
    earlier = Device().do(new_game("Pass the Pen", 5) + "press; press; choose Seat 3")
    wall, dice = Wall(earlier.pico.flash), random.Random(seed)
    for _ in range(150):
        action = dice.choices(["button", "dial", "turn", "power", "wait"], [20, 2, 20, 0.5, 1])[0]
        if action == "turn":
            wall.live.act(dice.choice(["turn +1", "turn +1", "turn -1"]))
        elif action == "power":
            wall.live.act("power-off")
            wall.live.act("power-on")
        elif action != "wait":
            wall.tap(action, dice.choice([0, 0.07, 0.12]))
        wall.passes(11.3 if action == "wait" else dice.choice([0, 0.07, 0.23, 0.3, 0.42, 0.9]))
    wall.assert_it_replays_exactly()


@pytest.mark.parametrize("apart", [0.298, 0.3, 0.302])
def test_presses_at_the_edge_of_a_guard_replay_exactly(apart):
    wall = Wall(Device().start("Pass the Pen", 4).pico.flash)
    for _ in range(60):
        wall.tap("button", 0.08)
        wall.passes(0.1)
        if wall.dice.random() < 0.5:
            wall.live.act("turn +1")
        wall.passes(apart - 0.18)
    wall.assert_it_replays_exactly()


def test_a_frame_says_when_a_clock_runs_its_time_is_up_and_the_device_sleeps():
    def says():
        frame = wall.live.frame()
        return {name for name in ("running", "writes", "alarm", "asleep") if frame[name]}

    wall = Wall()
    wall.tap("button")
    wall.passes(1)
    assert says() == {"running", "writes"}
    wall.passes(9.5)
    assert says() == {"alarm"}
    wall.now += 700
    wall.live.catch_up()
    assert "asleep" in says() and wall.live.frame()["text"] == []


def test_the_standings_go_when_there_is_no_game(drive):
    wall = Wall(Device().start("Pass the Pen", 4).pico.flash, drive=drive)
    wall.passes(1)
    assert wall.live.frame()["sheet"]["game"]["title"] == "Pass the Pen"
    (drive / "games/pass_the_pen.py").unlink()
    wall.live.act("power-off")
    wall.live.act("power-on")
    wall.passes(1)
    assert wall.live.frame()["sheet"]["game"] is None


@pytest.mark.parametrize("seed", range(3))
def test_taps_on_choices_are_recorded_and_the_score_sheet_leaves_no_trace_in_the_play(seed):
    wall, dice = Wall(Device().start("Duplik", 5, Rounds=3).pico.flash), random.Random(seed)
    for _ in range(60):
        wall.passes(dice.choice([0.1, 0.25, 0.4]))
        offer = wall.live.frame()["offer"]
        if offer and offer["labels"]:
            wall.live.act(f"choose {offer['id']} {dice.randrange(len(offer['labels']))}")
        else:
            wall.tap("button")
    assert wall.live.frame()["sheet"]["game"]["turnsDone"] > 1
    wall.assert_it_replays_exactly()


def saves(wall, path, old, new):
    path.write_text(path.read_text().replace(old, new))
    for _ in range(2):  # a file counts once it has stopped changing
        wall.live.look_at_files()
    wall.passes(1)


def test_a_saved_file_reloads_the_device_but_not_until_a_running_clock_has_its_answer(drive):
    wall, game = (
        Wall(Device().start("Duplik", 3).pico.flash, drive=drive),
        drive / "games/duplik.py",
    )
    saves(wall, game, "describes the scene", "tells all")
    assert wall.device.screen().shows("tells all")
    assert "games/duplik.py was edited: reloading." in wall.device.console
    wall.tap("button")
    wall.passes(1)
    saves(wall, game, "Criteria met?", "How close?")
    assert wall.live.frame()["running"]
    wall.passes(95)
    assert wall.device.screen().shows("How close?")
    saves(wall, game, "def play", "def play def")
    assert wall.device.screen().shows("duplik.py")
    saves(wall, game, "def play def", "def play")
    assert wall.device.screen().shows("How close?")


def test_a_recording_says_which_files_have_changed_since(drive, tmp_path):
    def warnings():
        code, _, err = pentimer("run", "-", "--drive", drive, stdin=wall.live.script().encode())
        assert code == 0
        return [line.partition(" since this was recorded")[0] for line in err.splitlines()]

    shutil.copy(drive / "games/starlink.py", drive / "games/my #1=.py")
    wall = Wall(Device().start("Duplik", 3).pico.flash, drive=drive)
    settings = drive / "settings.toml"
    settings.write_text(settings.read_text() + 'WIFI_PASSWORD = "hush"\n')
    assert warnings() == []
    saves(wall, drive / "games/duplik.py", "describes the scene", "tells all")
    (drive / "games/my #1=.py").rename(drive / "games/mine.py")
    settings.write_text("PRESETS = 7")
    edits = ["games/duplik.py was edited", "games/mine.py was added"]
    edits += ["games/my #1=.py was removed", "settings.toml was edited"]
    assert warnings() == [f"pentimer: {edit}" for edit in edits]


def test_the_sheets_replay_prints_nothing_in_the_terminal_or_the_console(drive):
    game, printed = drive / "games/duplik.py", []
    first = "        yield Clock("
    game.write_text(game.read_text().replace(first, f"        print('up', portrayer)\n{first}"))
    flash = Device().start("Duplik", 3).do(END_CLOCK + "choose 0; choose 0").pico.flash
    wall = Wall(flash, drive=drive, echo=printed.append)
    wall.passes(1)
    assert any(wall.live.frame()["sheet"]["turns"] for _ in range(50))
    assert printed == wall.device.console and printed.count("up 2") == 1


@pytest.mark.parametrize(("points", "won", "ending"), [(4, True, ""), (1, False, "lost")])
def test_the_sheet_of_a_cooperative_game_has_one_total(drive, points, won, ending):
    (drive / "games/together.py").write_text(
        "from pentimer.rules import Number\n"
        'TITLE, PLAYERS, WINNING = "Together", (2, 2), "nobody"\n'
        "def play(table):\n"
        "    for seat in table.turns(count=2):\n"
        '        table.award({seat: (yield Number("How many?", 0, 9))})\n'
        "    return table.present if sum(table.scores) > 5 else []\n"
    )
    device = Device(drive=drive).start("Together", 2).do(f"choose {points}; choose {points}")
    wall = Wall(device.pico.flash, drive=drive)
    wall.passes(1)
    sheet = wall.live.frame()["sheet"]
    everyone = {"name": "Everyone", "members": ["Seat 1", "Seat 2"], "total": 2 * points}
    for game in (sheet["game"], *sheet["results"]):
        assert (game["seats"], game["ending"]) == ([everyone | {"won": won}], ending)
    assert [turn["points"] for turn in sheet["turns"]] == [[points], [points]]


def test_the_sheet_numbers_the_games_as_the_device_does_once_the_oldest_are_shed():
    device = Device().start("Pass the Pen", 12, Cards=1)
    for _ in range(24):
        device.do("press; press; turn +1; press; push; choose Rematch")
    wall = Wall(device.pico.flash)
    wall.passes(1)
    games = [f"Game {result['number']}" for result in wall.live.frame()["sheet"]["results"]]
    assert games[0] != "Game 1" and games[-1] == "Game 24"
    assert games == device.do("push; choose Evening").offered()[1:-1]


def test_an_offer_is_good_for_one_tap_and_taps_on_new_ones_all_count_however_quick():
    wall = Wall(Device().start("Duplik", 7).do(END_CLOCK).pico.flash)
    for met in (10, 0, 0, 10, 10, 0):
        while not (offer := wall.live.frame()["offer"]) or wall.live.frame()["place"] != 5:
            wall.passes(0.01)
        for place in (met, 3):
            wall.live.act(f"choose {offer['id']} {place}")
        while wall.live.frame()["offer"] == offer:
            wall.passes(0.01)
        wall.live.act(f"choose {offer['id']} 3")
    wall.passes(1)
    assert json.loads(wall.device.console[-1])["scores"] == [10, 12, 0, 0, 12, 12, 0]


def test_the_turns_are_not_replayed_while_a_clock_runs():
    wall = Wall(Device().start("Chess clock", 2).pico.flash)
    for _ in range(3):
        wall.passes(1)
        wall.tap("button")
    wall.passes(1)
    for _ in range(50):
        frame = wall.live.frame()
    assert frame["running"] and frame["sheet"]["turns"] is None
    wall.tap("dial")
    wall.passes(1)
    assert any(wall.live.frame()["sheet"]["turns"] is not None for _ in range(50))


def test_taps_that_take_no_time_all_count():
    wall = Wall()
    for _ in range(5):
        wall.tap("dial")
    wall.passes(1)
    assert "Menu" in wall.live.frame()["text"]
