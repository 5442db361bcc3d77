"""Plays a script on the desktop, and notes how to play the same on the static page."""

from helpers.kit import ROOT, Device
from pentimer_desktop import player, script
from pentimer_desktop.simulator import SECOND

START_MS = 200
TURNS = ("turn +1", "turn -1")  # the page spaces a short run of these by itself


class Shadowed(Device):
    """`moves` fills with lines for a Puppet, milliseconds to wait, and pictures to compare."""

    def __init__(self, **options):
        self.moves, self._noted = [], None
        super().__init__(**options)

    def _note(self, move, after_us=0):
        moment = self.pico.now + after_us
        in_a_run = move in TURNS and self.moves[-1] in TURNS and moment - self._noted < SECOND // 2
        is_paused = moment - self.pico.last_input >= player.PAUSE_US  # which ends a dial's strides
        if moment > self._noted and (is_paused or not in_a_run):
            self.moves.append((moment - self._noted) / 1000)
            self._noted = moment
        self.moves.append(move)

    def contact(self, switch, closed, after_us=0):
        self._note(f"{'hold' if closed else 'release'} {switch}", after_us)
        super().contact(switch, closed, after_us)

    def rotate(self, counts, after_us=0):
        self._note("turn +1" if counts > 0 else "turn -1")
        super().rotate(counts, after_us)

    def power_off(self):
        self._note("power-off")
        super().power_off()

    def power_on(self):
        super().power_on()
        # The desktop is charged for a Pico's slow start, and the page is not.
        self.moves += [START_MS] if self._noted is None else ["power-on", START_MS]
        self._noted = self.pico.now

    def look(self):
        """Notes the picture, unless it changes about now: the engines differ by milliseconds."""
        start = self.pico.now
        self.wait(SECOND // 10)
        self._note(self.pico.panel.picture())
        self.wait(SECOND // 10)
        if self.events("screen", start):
            self.moves.pop()


def example(device, name):
    """Plays an example game, with a power cut in its second half and its last answer undone."""
    actions = script.parse((ROOT / f"examples/{name}.txt").read_bytes())
    cut = False
    for count, action in enumerate(actions):
        writes = device.pico.flash.writes
        player.perform(device, action)
        device.look()
        answered = device.pico.flash.writes > writes and not device.loop.app.view.running
        if answered and count > len(actions) // 2 and not cut:
            cut = True
            device.power_cycle()
            device.look()
    assert cut and sum(isinstance(move, bytes) for move in device.moves) > len(actions) * 0.7
    for line in ("push", "choose Undo", "press"):
        device.do(line).look()
