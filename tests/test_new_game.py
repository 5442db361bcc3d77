"""`pentimer new-game`, and the commands that it says to run next."""

import re
import shlex
import shutil

import pytest

from helpers.drives import files
from helpers.kit import Device, pentimer
from pentimer_desktop import cli, new_game, trial


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")
    monkeypatch.setattr(trial, "GAMES_A_COUNT", 1)
    return tmp_path / "desk"


def next_commands(capsys, *title):
    assert cli.main(["new-game", *title]) == 0
    lines = re.findall(r"(?m)^    (.*)", capsys.readouterr().out)
    return {words[1]: words for words in map(shlex.split, lines)}


@pytest.mark.parametrize(
    ("typed", "file", "title"),
    [
        ("Eyes Shut", "eyes_shut", "Eyes Shut"),
        ("  Who\u2019s   that? ", "whos_that", "Who\u2019s that?"),
        ('"Game" #1', "game_1", '"Game" #1'),
        ("20 Questions", "20_questions", "20 Questions"),
        ("Cafe\u0301 Größe 🎨", "cafe_grosse", "Café Größe"),
        ("Telephone Pictionary", "telephone_pictionary", "Telephone Pict"),
        ("../Dr. A\\B", "dr_a_b", "../Dr. A\\B"),
        ("Con", "con_game", "Con"),
    ],
)
def test_the_next_commands_work_for_any_title(elsewhere, capsys, typed, file, title):
    commands = next_commands(capsys, typed)
    assert set(files(elsewhere)) == {file + ".py", file + ".txt"}
    assert cli.main(commands["run"][1:]) == 0
    assert '"scores": [2, 2], "winners": [1, 2]' in capsys.readouterr().out
    assert cli.main(commands["check"][1:]) == 0
    out = capsys.readouterr().out
    assert out.startswith(title + ", 2 players") and ".py" not in out
    assert commands["sim"][2:] == ["--game", file + ".py"]


def test_the_program_that_it_names_can_be_run(capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert shutil.which(next_commands(capsys, "Eyes", "Shut")["run"][0])


def test_the_script_also_plays_at_a_table_with_names(elsewhere, capsys):
    run = next_commands(capsys, "Eyes Shut")["run"][1:]
    (elsewhere / "mine.toml").write_text('PLAYERS = "Ann, Bo, Cy, Di"')
    assert cli.main([*run, "--settings", "mine.toml"]) == 0


def test_in_a_checkout_or_on_a_drive_the_game_joins_the_others(drive, capsys, monkeypatch):
    monkeypatch.chdir(drive)
    monkeypatch.setattr(new_game, "FIRMWARE", drive.resolve())
    assert next_commands(capsys, "Eyes Shut")["sim"][2:] == []
    assert Device(drive=drive).do((drive / "games/eyes_shut.txt").read_text()).scores == [2, 2]


@pytest.mark.parametrize("there", ["eyes_shut.py", "eyes_shut.txt"])
def test_it_overwrites_nothing(elsewhere, there):
    (elsewhere / there).write_text("mine")
    code, _, err = pentimer("new-game", "Eyes shut!")
    assert code == 2 and f"{there} is there already" in err
    assert files(elsewhere) == {there: b"mine"}


@pytest.mark.parametrize(
    ("title", "cause"),
    [("", "a Latin letter"), ("Крокодил!", "a Latin letter"), ("HOT POTATO", "hot_potato.py has")],
)
def test_a_title_that_could_not_be_chosen_is_refused(elsewhere, capsys, title, cause):
    assert cli.main(["new-game", title]) == 2
    assert cause in capsys.readouterr().err and not files(elsewhere)


@pytest.mark.parametrize(("name", "cause"), [("absent.py", "No such file"), ("a.txt", "in .py")])
def test_a_game_option_that_names_no_game_is_refused(elsewhere, capsys, name, cause):
    (elsewhere / "a.txt").write_text("press")
    assert cli.main(["run", "a.txt", "--game", name]) == 2
    assert cause in capsys.readouterr().err
