"""Works the controls at exact moments, and times the outputs on the simulator's clock.

That clock charges for the buses and for sleep, and nothing for Python. So these times show that the
firmware waits for the right things, and are no measure of a board: `make chip` gives those.
"""

import math
import random
import sys
from itertools import pairwise

from helpers.bare import Bare
from helpers.kit import Device
from pentimer_desktop.pico.board import COLLECT_US
from pentimer_desktop.reader import read_screen

CREEP_US = 50  # a pulse that is this near to SERVO_IN's has the tip in


def run_to(device, moment):
    """Skip idle passes until about 40 ms before the moment, and run every one from there on."""
    device.pico.exact = False
    lead = 40_000 + random.Random(moment).randrange(1200)  # so it falls anywhere in a pass
    device.wait(max(0, moment - lead - device.pico.now))
    device.pico.exact = True


def tap_at(device, moment, length=100_000):
    """A tap whose first contact is at exactly this moment, whatever the loop is doing."""
    run_to(device, moment)
    device.contact("button", True, moment - device.pico.now)
    device.contact("button", False, moment + length - device.pico.now)


def run_past(device, moment):
    """Run every pass until the moment, and then let idle ones be skipped again."""
    device.wait(moment - device.pico.now)
    device.pico.exact = False


def click(device, clicks, after_us=0):
    device.rotate(clicks * device.settings.dial_counts, after_us)


def phases(span_us, count):
    return range(0, span_us, span_us // count + 7)


def servo_lag(device, contact, out):
    """The milliseconds from a contact until the tip is sent out, or in."""
    in_us = 750 + device.settings.servo_in * 1500 / 180
    for time, pulse_us in device.events("servo", contact):
        if pulse_us and (abs(pulse_us - in_us) > CREEP_US) == out:
            return (time - contact) / 1000
    return math.inf


def press_lags(length_us, collect=False):
    """Starts as the screen redraws after a click, and stops as it redraws for a new second.

    `collect` puts a collection across each tap. A tap that is missed ends the list with infinity.
    """
    dice, device, lags = random.Random(6), Device(), []
    for trial, phase in enumerate(phases(32_000, 48)):
        device.log.clear()
        click(device, -1 if trial % 2 else 1)
        start = device.pico.now + phase
        for contact, out in ((start, True), (start + 995_000 + phase, False)):
            tap_at(device, contact, length_us)
            if collect:
                device.wait(contact + dice.randrange(-COLLECT_US, length_us) - device.pico.now)
                device.pico.spend(COLLECT_US)
            run_past(device, contact + length_us)
            lags.append(servo_lag(device, contact, out))
            if lags[-1] == math.inf:
                return lags
        device.do("wait 0.4; turn +1; press")  # End now
    return lags


def alarm_error(device, clicks, seconds, phase):
    """The alarm against first contact plus the length, in milliseconds."""
    click(device, clicks)
    start = device.pico.now + phase
    zero = start + seconds * 1_000_000
    tap_at(device, start)
    run_past(device, start + 20_000)
    run_to(device, zero)
    run_past(device, zero + 20_000)
    return (device.alarms(start)[0] - zero) / 1000


def is_a_stop(device, seconds, offset_us, phase):
    """Whether a press that begins this long after zero stops the clock. It ends at Ready."""
    start = device.pico.now + 100_000 + phase
    contact = start + seconds * 1_000_000 + offset_us
    for moment in (start, contact):
        tap_at(device, moment)
        run_past(device, moment + 20_000)
    device.seconds(0.4)
    stopped = not device.alarms(start)
    device.do("choose End now" if stopped else "wait 1.5")
    return stopped


def longest_pass(device):
    ends = []
    device.do("press").pico.exact = True
    device.pico.watchers.append(
        lambda part, us: part == "sleep" and ends.append(device.pico.now + us)
    )
    device.seconds(9.49)
    return max(b - a for a, b in pairwise(ends)) / 1000


def click_to_selection(device, phase):
    """Press, and click as the next screen comes up. The milliseconds until the new selection."""
    pictures = []

    def watch(part, _):
        if part == "screen":
            pictures.append((device.pico.now, device.pico.panel.picture()))

    device.pico.exact = True
    device.contact("button", True)
    device.contact("button", False, 50_000)
    device.wait(8000)
    clicked = device.pico.now + phase
    click(device, 1, phase)
    device.pico.watchers.append(watch)
    run_past(device, clicked + 60_000)
    device.pico.watchers.remove(watch)
    device.seconds(0.4)
    final = device.selection
    whole = (time for time, picture in pictures if read_screen(picture).selection == final)
    return (next(whole, math.inf) - clicked) / 1000


def lines_run(action):
    count = 0

    def trace(frame, event, _):
        nonlocal count
        count += event == "line"
        return trace

    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(None)
    return count


def undo_and_resume_ratios():
    """Lines of Python run at the end of the 600-answer game, against its first 60 answers."""
    costs = []
    for answers in (600, 60):
        device = Bare().start("duplik", 10, Rounds=3)
        for _ in range(answers):
            device.answer(len(device.match.step.choices) // 2)
        device.power_on()  # so that loading the reader is not counted
        costs.append((lines_run(device.power_on), lines_run(device.undo)))
    return [long / short for long, short in zip(*costs, strict=True)]
