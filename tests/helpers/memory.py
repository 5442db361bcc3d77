"""What the firmware allocates and keeps, measured on MicroPython."""

from helpers.kit import END_CLOCK, new_game
from helpers.on_micropython import Recorder

# A few blocks come and go, since the collector keeps whatever a stray word seems to point at.
# So the limit is half of the smallest leak, which is one 32-byte block in each of ten games.
GROWTH_LIMIT = 10 * 32 // 2


def garbage(drive):
    """Bytes allocated on MicroPython by passes that change nothing, and by a 180 s clock."""
    device = Recorder(drive).do("wait 1").mark("garbage").do("wait 7").mark("garbage")
    device.start("Caution Signs", 12).do(END_CLOCK + "choose Guess clock").mark("garbage")
    device.do("wait 1.2").mark("garbage")  # until its pages start to turn
    device.do("press; wait 179.4").mark("garbage")
    _, timer, _, game, clock = device.replay(meter=True)[1]["garbage"]
    assert timer[0] > 90 and game[0] > 40 and clock[0] > 9000  # passes
    return timer[1] + game[1], clock[1]


def bank_garbage(drive):
    """Bytes allocated by a move of 30 s among six sides, of which a third is its delay."""
    device = Recorder(drive).start("Chess clock", 6, Minutes=180, Delay=10)
    device.do("press").mark("garbage").do("wait 30").mark("garbage")
    passes, made = device.replay(meter=True)[1]["garbage"][1]
    assert passes > 1500
    return made


def heap_growth(drive):
    """From the end of the second evening of one game to the end of the tenth after it."""
    guessed = "press; press; turn +1; press; choose 3; choose Yes; "
    game = new_game("Starlink", 3) + (guessed + END_CLOCK + "choose Nobody; ") * 3
    device = Recorder(drive)
    for _ in range(12):
        device.do(game + "expect Winner; push; choose Evening; choose New evening; choose Yes")
        device.do("wait 5").mark("heap")
    heaps = device.replay()[1]["heap"]
    return heaps[-1][0] - heaps[1][0]
