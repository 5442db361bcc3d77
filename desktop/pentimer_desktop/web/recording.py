"""Writes down what was played, as a script for `pentimer run`."""

from ..simulator import CONTACT_US, REST_US, SECOND

TAPS = {"hold button": "press", "hold dial": "push"}


class Recording:
    """Actions, each with the virtual times at which it started and ended."""

    def __init__(self, flash: bytes, now: int) -> None:
        self._saved = flash.rstrip(b"\xff")
        self._start = now
        self._actions: list[tuple[str, int, int]] = []

    def add(self, action: str, start: int, end: int) -> None:
        self._actions.append((action, start, end))

    def script(self, now: int, options: str) -> str:
        lines = [f"# Played in the browser. Replay it with: pentimer run THIS-FILE{options}"]
        if self._saved:
            lines.append(f"saved-game {self._saved.hex()}")
        # The last wait lets the last action take effect.
        actions = [*self._actions, ("", now + SECOND // 10, 0)]
        reached, place = self._start, 0
        while place < len(actions):
            action, start, end = actions[place]
            place += 1
            if start - reached >= 500:
                lines.append(f"wait {(start - reached) / SECOND:.3f}")
            # `press` reads better, but it takes half a second, so only where there was that long.
            tap_ends = start + CONTACT_US + REST_US
            released = action in TAPS and actions[place][0] == action.replace("hold", "release")
            if released and actions[place][1] <= tap_ends <= actions[place + 1][1]:
                action, end = TAPS[action], tap_ends
                place += 1
            lines.append(action)
            reached = end
        return "\n".join(lines)
