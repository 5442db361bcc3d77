"""What passes, presses and start-up cost, in the steps of Python that helpers/steps.py counts."""

import ast
from collections import Counter
from contextlib import contextmanager

from chip import saves
from helpers import steps
from helpers.kit import Device
from pentimer_desktop.pico.flash import Flash

CONFIRMED_US = 7000  # a clean contact that is this old is a press
SAVES = {
    "blank flash": lambda: Flash(),
    "the longest game, in format 2": lambda: Flash(saves.old(2, "duplik")),
    "the longest game, in a full sector": lambda: Flash(saves.full("duplik")),
}


@contextmanager
def watching(device, watcher):
    """Run every pass, and tell `watcher` of each output and sleep."""
    device.pico.exact = True
    device.pico.watchers.append(watcher)
    yield
    device.pico.watchers.remove(watcher)
    device.pico.exact = False


class Costs:
    """Plays the plain timer, or Pass the Pen for twelve, on a drive that counts its steps.

    Each of `idle`, `running` and the presses holds steps by function; the first two, one a pass.
    """

    def __init__(self, drive, in_a_game):
        flash = Flash(saves.full("pass_the_pen")) if in_a_game else Flash()
        with steps.counting() as self._tally:
            self._device = device = Device(drive=drive, flash=flash)
            device.seconds(0.5)
            self._large = set()
            self.idle = self._passes(1.0)
            self.start = self._press()
            self.running = self._passes(1.1)
            device.seconds(5)
            self.running += self._passes(1.1)  # the last three seconds beep and flash
            self.stop = self._press()
            if in_a_game:
                device.do("choose End now; wait 0.5")
                self.saving = self._press()  # `Nobody` saves, and starts the next clock

    def _passes(self, seconds):
        passes, tally = [], self._tally
        tally.take()
        tally.large.clear()
        with watching(
            self._device, lambda part, _: part == "sleep" and passes.append(tally.take())
        ):
            self._device.seconds(seconds)
        self._large |= tally.large
        return passes

    def _press(self):
        """From the pass that confirms a press until the servo is sent on its way."""
        device, tally, moves = self._device, self._tally, []
        was_us = device.events("servo")[-1][1] or device.events("servo")[-2][1]

        def note(part, pulse_us):
            if part == "servo" and pulse_us and abs(pulse_us - was_us) > 50:
                moves.append(tally.take())

        with watching(device, note):
            device.contact("button", True)
            device.contact("button", False, 50_000)
            device.wait(1)
            device.pico.spend(CONFIRMED_US)  # so that no passes wait for the debouncer
            tally.take()
            device.wait(50_000)
        device.seconds(0.4)
        return moves[0]

    def hidden_garbage(self):
        """What allocates on CircuitPython alone, in the functions that those passes ran."""
        found = {f"{steps.FUNCTIONS[n][0]}: an integer past 2**30" for n in self._large}
        for passes in (self.idle, self.running):
            runs = Counter(function for each in passes for function in each)
            for function, count in runs.items():
                name, tree = steps.FUNCTIONS[function]
                in_most_passes = count > len(passes) // 10
                found |= {f"{name}: {text}" for text in allocations(tree, in_most_passes)}
        return sorted(found)


def allocations(tree, slices=True):
    """Source that allocates on CircuitPython, and so slips past the meter on MicroPython.

    - `a, b, c = x, y, z` builds a tuple: circuitpy_mpconfig.h turns TRIPLE_TUPLE_ASSIGN off.
    - So does `(-0.5, 1)` on 9.x, whose parser folds no floats.
    - A slice is an object on 9.x. Painting the screen cannot do without, so they can be let pass.
    """
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Tuple([_, _, _])], ast.Tuple([_, _, _] as values)):
                if not all(isinstance(value, ast.Constant) for value in values):
                    yield ast.unparse(node)
            case ast.Tuple(values) if any(map(_is_float_arithmetic, values)):
                yield ast.unparse(node)
            case ast.Subscript(slice=ast.Slice()) if slices:
                yield ast.unparse(node)


def _is_float_arithmetic(node):
    numbers = [part.value for part in ast.walk(node) if isinstance(part, ast.Constant)]
    return isinstance(node, ast.UnaryOp | ast.BinOp) and float in map(type, numbers)


def typical(passes):
    return sorted(passes, key=Counter.total)[len(passes) // 2]


def figures(timer, game):
    """The dearer of the plain timer's cost and the game's, for each thing that has a budget."""
    both = (timer, game)
    candidates = {
        "an idle pass": [typical(each.idle) for each in both],
        "a running pass": [typical(each.running) for each in both],
        "the longest running pass": timer.running + game.running,
        "a press, to the servo": [press for each in both for press in (each.start, each.stop)],
        "a press that saves, to the servo": [game.saving],
    }
    return {name: max(costs, key=Counter.total) for name, costs in candidates.items()}


def breakdown(cost):
    return "\n".join(f"{count:6} {steps.FUNCTIONS[n][0]}" for n, count in cost.most_common(12))


def start_up_ms(save):
    """On the simulator's clock, which charges for imports, collections and the screen."""
    return Device(flash=save()).events("screen")[-1][0] // 1000


def start_up_steps(drive, save):
    """What that clock leaves out: mostly replaying the saved game."""
    with steps.counting() as tally:
        Device(drive=drive, flash=save())
    return tally.take()
