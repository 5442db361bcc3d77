"""At power-on, goes back to where the table was. A save that will not open is left as it is."""

from __future__ import annotations

from pentimer import Refused
from pentimer.game import opening
from pentimer.loading import unload
from pentimer.rules import Clock
from pentimer.screens.base import TIMER, Context
from pentimer.screens.play import ready_for, report, waiting_step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Next
    from pentimer.screens.timer import PlainTimer


def resume(context: Context, timer: PlainTimer, hung: bool, opens_game: bool) -> Next:
    evening = context.evening
    try:
        opening.read(evening)
        context.view.sound = evening.sound()
        if opens_game:
            unload()  # the reader, which leaves the replay more room
            opening.reopen(evening, hung)
    except Refused as refusal:
        context.warn(refusal)
    unload()
    match, store = evening.match, evening.store
    if match and store.outgrown_at:
        context.view.caution = "Not saving"
        cause = "This game outgrew the flash, so any later turns are lost."
        context.warn(f"{cause} These are the totals after turn {match.table.turns_done}.")
    report(context)
    step = match.step if match else None
    if store.clock and opens_game:
        tenths, count, seconds, *wrong = store.clock + [0] * (3 - len(store.clock))
        if seconds:
            return timer.set(seconds).halted(timer.wind(0).go_to(100 * tenths))
        if isinstance(step, Clock) and _fits(step, count, wrong):
            ready = ready_for(context, step)
            countdown = ready.wind(0).go_to(100 * tenths, count, *wrong)
            is_over = not tenths or (step.count and count == step.count[1])
            return ready.halted(countdown, is_over)
    store.clock = []  # or Ready would write that it is over, which might erase
    return TIMER if step is None else waiting_step(context)


def _fits(step: Clock, count: int, wrong: list[int]) -> bool:
    """The game's file may have been edited since its clock was saved."""
    guessers = step.seats if step.sit_out else ()
    return count in (step.choices if step.count else (0,)) and set(wrong) <= set(guessers)
