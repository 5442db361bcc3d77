"""The owner's settings, with their defaults. The modules beside this read them from the file."""


class Settings:
    """An attribute for each key, `problems` for the screen, and `notes` for the console alone."""

    presets = [10, 15, 20, 30, 90]  # in seconds
    players: list[str] = []  # as typed: `accents.readable` fits one to the screen
    sound = "on"
    brightness = 0.8
    pixels = 16
    servo_out = 120
    servo_in = 60
    servo_last: int | None = None
    tip = "gradual"
    dial_reversed = False
    dial_counts = 4
    ring_reversed = False
    ring_rgbw = False
    screen = "auto"
    screen_upside_down = False
    screen_offset = 2
    cells: str | None = None

    pin_button = "GP2"
    pin_sda = "GP4"
    pin_scl = "GP5"
    pin_dial_a = "GP6"
    pin_dial_b = "GP7"
    pin_dial_push = "GP8"
    pin_buzzer = "GP10"
    pin_servo = "GP14"
    pin_ring = "GP16"
    pin_screen_reset: str | None = None
    pin_booster: str | None = None

    def __init__(self, refusal: str = "") -> None:
        self.problems = [f"settings.toml was not read: {refusal}."] if refusal else []
        self.notes: list[str] = []
