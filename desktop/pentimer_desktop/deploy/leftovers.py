"""Two things that earlier releases put on a drive, and that an upgrade must not pass over."""

import re

from pentimer.settings import Settings
from pentimer.settings.keys import KEYS

from ..public_settings import SETTINGS
from .drives import Drive

PINS = "hardware/pins.py"  # the pin map, before the PIN_ keys took its place
WIRES = ("BUTTON", "SDA", "SCL", "DIAL_A", "DIAL_B", "DIAL_PUSH", "BUZZER", "SERVO", "RING")
# Where a board has less than this free, CircuitPython takes 8 kB and uses it as if it were all.
HEAP_KEY = "CIRCUITPY_HEAP_START_SIZE"
HEAP_LINES = re.compile(
    rb"(?m)^(# For CircuitPython itself: taking its memory in one piece makes the start a little"
    rb" quicker\.\r?\n)?CIRCUITPY_HEAP_START_SIZE *= *110000 *\r?$\n?"
)


def without_heap_line(settings_toml: bytes) -> bytes:
    """Only the shipped line goes. Any other size is the owner's choice."""
    return HEAP_LINES.sub(b"", settings_toml)


def heap_advice(settings_toml: bytes) -> list[str]:
    if not re.search(rb"(?m)^\s*" + HEAP_KEY.encode(), settings_toml):
        return []
    return [f"Delete {HEAP_KEY} from {SETTINGS}: a size that does not fit corrupts the memory."]


def pin_map(drive: Drive) -> bytes:
    """The owner's pins.py or, since a deploy may have been cut short, the last one set aside."""
    spares = [name for name in drive.files_in("hardware") if name.lower().startswith(PINS + ".old")]
    return drive.read(PINS) or drive.read(max(spares, default=PINS))


def pin_advice(pins_py: bytes, settings: Settings) -> list[str]:
    """The lines that settings.toml lacks, for the wires to stay where that file had them."""
    plain = r"(?m)^(\w+) *= *(?:board\.|microcontroller\.pin\.|(?=[A-Z]+\d))(\w+) *(?:#.*)?\r?$"
    names = dict(re.findall(plain, pins_py.decode("utf-8-sig", "replace")))
    lines = []
    for end in WIRES if pins_py else ():
        default = KEYS[f"PIN_{end}"]
        if getattr(settings, f"pin_{end.lower()}") != default or names.get(end) == default:
            continue
        if end in names:
            lines.append(f'PIN_{end} = "{names[end]}"')
        else:
            lines.append(f"# and PIN_{end}, unless it is {default}: its line is not a plain one")
    heading = f"{PINS} is no longer read. To keep your wiring, add to {SETTINGS} on the drive:"
    return [heading, *lines] if lines else []
