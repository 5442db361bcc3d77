"""Seeded random evenings reopen after every game. `make soak` plays many more."""

import os

import pytest

from helpers import random_evenings, save_model
from helpers.bare import facts
from helpers.evenings import Host
from helpers.on_micropython import ABSENT, MICROPYTHON, Recorder
from pentimer_desktop.pico.flash import Flash

COUNT = int(os.environ.get("EVENINGS", 2))


def seen(host):
    match = host.match
    return facts(match), match.totals(), match.winners(), match.labels, host.wins()


@pytest.mark.parametrize("seed", range(6 * COUNT))
def test_both_readers_find_the_evening_as_it_was_left_or_that_it_outgrew_the_flash(seed):
    for host in random_evenings.hosts(seed):
        again = Host(Flash(host.image), host.players)
        assert again.state() == save_model.read(host.image)
        assert again.store.is_saving == host.store.is_saving
        if host.store.is_saving:
            spelt = {"spelt": host.store.spelt}  # which a long game may have left no room for
            assert again.state() | spelt == host.state() and seen(again) == seen(host)
    assert host.flash.erases


def go_between_turns(device):
    """Only there does a push open the menu."""
    for _ in range(40):
        if device.loop.app.screen.push_does != "menu":
            device.press()


@pytest.mark.skipif(not MICROPYTHON and not os.environ.get("CI"), reason=ABSENT)
@pytest.mark.parametrize("seed", range(11, 11 + COUNT))
def test_they_open_in_the_heap_of_micropython_and_so_does_their_history(drive, seed):
    device = Recorder(drive)
    for host in random_evenings.hosts(seed):
        device.switch_on_with(host.image).do("wait 5")
        if host.store.is_saving:
            assert device.scores == host.match.totals()
        go_between_turns(device)
        if device.lines[-1]["turns"]:
            device.do("push; choose History; expect Turn; turn -1; wait 1; expect Turn 1; press")
            device.do("wait 1").mark("heap")  # which counts the visits
    console, findings = device.compiled().replay()
    assert console == device.console and len(findings["heap"]) > 5
    assert not [line for line in console if "Error" in line]
