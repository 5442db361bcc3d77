"""The engine of `pentimer sim`, with no server and on a clock of the test's."""

import random

from pentimer_desktop import player, script
from pentimer_desktop.pico.flash import Flash
from pentimer_desktop.simulator import Simulator
from pentimer_desktop.web.live import Live


def outputs_of(device):
    """A list that fills with the device's every output, and its time in microseconds."""
    log = []

    def note(part, value):
        if part != "sleep":
            log.append((device.pico.now, part, value))

    device.pico.watchers.append(note)
    return log


class Wall:
    """A wall clock that the test moves, with the server's loop running unevenly against it."""

    def __init__(self, flash=None, **options):
        self.now, self.dice = 0.0, random.Random(8)
        self.device = Simulator(flash=flash, **options)
        self.outputs = outputs_of(self.device)
        self.live = Live(self.device, lambda: self.now)

    def passes(self, seconds):
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + self.dice.uniform(0.01, 0.03))
            self.live.catch_up()

    def tap(self, switch, seconds=0.0):
        self.live.act(f"hold {switch}")
        self.passes(seconds)
        self.live.act(f"release {switch}")

    def choose(self, label):
        """Taps one of the page's buttons, or types a number."""
        offer = self.live.frame()["offer"]
        assert offer and (offer["numbers"] or label in offer["labels"]), (label, offer)
        place = (
            int(label) - offer["numbers"][0] if offer["numbers"] else offer["labels"].index(label)
        )
        self.live.act(f"choose {offer['id']} {place}")

    def assert_it_replays_exactly(self):
        self.passes(3)
        again = Simulator(flash=Flash())
        outputs = outputs_of(again)
        player.play(again, script.parse(self.live.script().encode()))
        assert len(again.console) > 2 and again.console == self.device.console
        assert again.pico.flash.data == self.device.pico.flash.data
        assert len(self.outputs) > 100 and outputs[: len(self.outputs)] == self.outputs
