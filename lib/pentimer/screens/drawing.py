"""A spell of drawing, for which the table takes as long as it likes."""

from __future__ import annotations

from pentimer.output import layout
from pentimer.output.lights import BLUE, EVERY_OTHER
from pentimer.screens.base import rows_of
from pentimer.screens.question import Asking
from pentimer.screens.ready import SMALL_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.output.view import View


class Untimed(Asking):
    is_home = is_plain = True
    press_does = "done"
    push_does = "menu"
    nobody = "Done"

    def draw(self, view: View) -> None:
        match = self.context.match
        rows = layout.wrap(self.prompt, self.worth)
        room = SMALL_ROWS - len(rows)
        if any(match.table.scores) and len(match.seats) <= 2 * room:
            rows += layout.grid(rows_of(match), room)
        title = self.title if self.who else "Drawing"
        layout.page(view, title, rows=rows, left="press:done", right="push:menu")
        view.lights.show(BLUE, None, self.who)
        view.lights.beats = [EVERY_OTHER & view.lights.all]
