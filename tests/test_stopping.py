"""Ctrl-C at the terminal stops the command, and is never taken for the board's own."""

import signal
import subprocess

import pytest

from helpers.kit import PENTIMER, new_game


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM], ids=lambda sent: sent.name)
def test_run_stops_without_blaming_the_firmware(tmp_path, sent):
    text = new_game("Duplik", 3) + "wait 5000000; " * 2000
    (tmp_path / "long.txt").write_text(text.replace(";", "\n"))
    with subprocess.Popen(
        [*PENTIMER, "run", tmp_path / "long.txt"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # a background job's is off
    ) as playing:
        assert any(b"duplik" in line for line in playing.stdout)
        playing.send_signal(sent)
        assert playing.communicate(timeout=60) == (b"", b"")
    assert playing.returncode == 128 + sent


def test_a_stop_that_was_saved_is_not_reopened_once_the_time_is_up(device):
    device.start("Starlink", 3).do("press; wait 5; press; wait 6; push; wait 56; expect Time up")
    device.do("power-cycle; expect Time up")
