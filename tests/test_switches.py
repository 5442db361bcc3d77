"""Worn switches and a dial that miscounts: each press, push and click counts once."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from helpers.kit import ROOT, Device
from pentimer_desktop import player, script

MS = 1000
# The moments after an edge at which the contact flips: an even number, so that it ends up right.
BOUNCE = st.lists(st.integers(1, 30 * MS), unique=True, max_size=12).map(
    lambda flips: sorted(flips)[len(flips) % 2 :]
)
# While held, it stays closed for the first time of a pair, and then opens for the second.
CHATTER = st.lists(
    st.tuples(st.integers(8 * MS, 400 * MS), st.integers(100, 30 * MS)), min_size=0, max_size=6
)
PRESS = st.tuples(BOUNCE, CHATTER, st.integers(8 * MS, 900 * MS), BOUNCE)


@pytest.mark.parametrize(
    "name", ["worn-button", "worn-push", "slipped-dial", "self-test-over-a-stopped-timer"]
)
def test_the_script_passes(device, name):
    actions = script.parse((ROOT / f"tests/scripts/{name}.txt").read_bytes())
    assert actions[-1].verb == "expect"
    player.play(device, actions)


def counting(device, switch):
    """A list that gains the time of each event that the switch gives, before any guard."""
    events, inputs = [], device.loop.device
    name = "pressed" if switch == "button" else "pushed"
    device.pico.watchers.append(
        lambda part, _: part == "sleep" and getattr(inputs, name) and events.append(device.pico.now)
    )
    return events


def work(device, switch, press):
    """Schedule one press, and say how long it lasts."""
    closing, chatter, hold, opening = press
    edges = [0, *closing]
    for closed_us, open_us in chatter:
        edges += [edges[-1] + closed_us, edges[-1] + closed_us + open_us]
    release = edges[-1] + hold
    edges += [release + offset for offset in [0, *opening]]
    for flips, edge in enumerate(edges):
        device.contact(switch, flips % 2 == 0, edge)
    return edges[-1]


@pytest.mark.parametrize("switch", ["button", "dial"])
def test_one_press_is_one_event_however_it_bounces_and_chatters(switch):
    device = Device().do("push; push; press; press; wait 1")  # with the code loaded
    events = counting(device, switch)

    @settings(max_examples=60)
    @given(PRESS, st.integers(50 * MS, 300 * MS))
    @example(([], [], 30 * MS, []), 50 * MS)
    @example(([18 * MS, 30 * MS], [(8 * MS, 21 * MS)], 30 * MS, []), 50 * MS)  # over a collection
    def check(press, rest_us):
        events.clear()
        device.wait(work(device, switch, press) + rest_us)
        assert len(events) == 1
        device.do("wait 0.6")

    check()


def test_chatter_on_both_sides_of_every_stall_is_no_release(device):
    events = counting(device, "dial")
    device.do("hold dial; wait 1")
    for _ in range(8):
        device.contact("dial", False)
        device.wait(3 * MS)
        for closed, after_us in ((True, 2 * MS), (False, 248 * MS), (True, 270 * MS)):
            device.contact("dial", closed, after_us)
        device.pico.spend(250 * MS)  # as an import does
        device.wait(100 * MS)
    assert len(events) == 1


def test_a_release_is_seen_even_while_code_is_loading(device):
    device.do("push; choose New game; choose Duplik; choose 3")
    events = counting(device, "button")
    for after_us in (0, 400 * MS):  # the first press starts the game, which loads seven files
        device.contact("button", True, after_us)
        device.contact("button", False, after_us + 200 * MS)
    device.seconds(2)
    assert len(events) == 2


@pytest.mark.parametrize("switch", ["button", "dial"])
def test_a_clean_tap_of_30_ms_is_answered_in_10_ms_and_another_counts_70_ms_later(switch):
    device = Device().do("push; push; press; press; wait 1")
    events, starts = counting(device, switch), []
    for phase in range(0, 20 * MS, 2100):
        for after_us in (phase, phase + 100 * MS):
            starts.append(device.pico.now + after_us)
            device.contact(switch, True, after_us)
            device.contact(switch, False, after_us + 30 * MS)
        device.seconds(1)
    lags = [event - start for event, start in zip(events, starts, strict=True)]
    assert max(lags[::2]) <= 10 * MS  # the second of each pair may meet a collection


@pytest.mark.parametrize(("per_click", "slip"), [(4, n) for n in (-3, -2, -1, 1, 2, 3)] + [(2, 1)])
def test_after_a_slip_and_a_rest_every_click_moves_one_step(with_settings, per_click, slip):
    device = with_settings(f"DIAL_COUNTS = {per_click}").do(f"turn +2; slip {slip}; wait 0.6")
    seen = [device.do(f"turn {clicks}").selection for clicks in (-1, 1, 1, -1, -1, 1)]
    assert seen == ["15", "20", "30", "20", "15", "20"]


def test_a_slow_click_is_not_taken_for_a_rest(device):
    assert device.do("slip +1; wait 0.4; " * 4).selection == "15"
