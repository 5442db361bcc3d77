"""Pen Timer: wires the parts to the application and runs the loop."""

from hardware.device import WIRING, Device
from pentimer.app import App
from pentimer.settings import Settings

settings = Settings()
settings.load("settings.toml")
device = Device(settings)
warnings = settings.problems + (["Restarted after a hang."] if device.hung else [])
faults = 0  # in a row, with no input between them

try:
    while True:
        app = App(settings, device.flash, "games", WIRING)
        try:
            for warning in warnings:
                app.warn(warning)
            app.set_aside = faults > 1  # the saved game may be the cause
            if not app.set_aside:
                app.resume(device.hung and not faults)
            if device.push.closed and not faults:
                from pentimer.selftest import SelfTest

                app.go(SelfTest(app, app.state))
            while True:
                now = device.read(app.inputs)
                app.step(now)
                device.show(app.view, now)
                if device.screen.lost and not (app.view.running or app.view.lights.signal):
                    device.screen.lost = False
                    app.warn("The screen stopped answering: the ring shows everything.")
        except Exception as error:
            device.make_safe()
            faults = 1 if app.touched else faults + 1
            if faults == 3:
                raise
            from pentimer.faults import explain

            warnings = [explain("Restarted after a fault", error)]
finally:
    device.release()
