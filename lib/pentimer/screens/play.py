"""Makes the evening's moves, acknowledges them, and opens the step that the game then waits for."""

from __future__ import annotations

import gc
import json

from pentimer import Refused
from pentimer.loading import load
from pentimer.output.view import FANFARE, TAKEN, TIP_OUT
from pentimer.rules import Clock, Drawing
from pentimer.screens.base import TIMER, Context, Move
from pentimer.screens.question import Question, Stopped, TimeUp
from pentimer.screens.ready import GameClock, PlainTimer, Untimed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Next, Work


def resume(context: Context, timer: PlainTimer, hung: bool, opens_game: bool) -> Work:
    """At power-on, go back to where the table was. A save that will not open is left as it is."""
    evening = context.evening
    try:
        yield from evening.read()
        context.view.sound = evening.sound()
        if opens_game:
            yield from evening.reopen(hung)
    except Refused as refusal:
        context.warn(refusal)
    _report(context)
    if countdown := evening.kept_clock(False):
        return Stopped(timer.set(countdown.total_ms // 1000), countdown)
    countdown = evening.kept_clock(True)
    step = evening.match.step if evening.match else None
    if countdown and isinstance(step, Clock):  # the game's file may have been edited since
        count_fits = countdown.count in (step.choices if step.count else (0,))
        if count_fits and set(countdown.wrong) <= set(step.seats if step.sit_out else ()):
            is_over = step.count and (countdown.count == step.count[1] or not countdown.left_ms)
            return (TimeUp if is_over else Stopped)(GameClock(context, step), countdown)
    evening.clock = []  # or Ready would write that it is over, which might erase
    return TIMER if step is None else waiting_step(context)


def perform(context: Context, move: Move, at: int) -> Work:
    """`at` is the first contact of the input that asked for it."""
    evening = context.evening
    match = evening.match
    try:
        news = yield from move.moving
    except Refused as refusal:
        context.warn(refusal)
        # An answer that the game fails on leaves a new match, and would only fail again.
        return waiting_step(context, False) if match and match is evening.match else TIMER
    step = evening.match.step if evening.match else None
    if move.by_press and isinstance(step, Clock) and step.follows and not evening.taken_back:
        context.view.tip = TIP_OUT  # first, since saving has kept it waiting
        yield
        _acknowledge(context)
        if step.stop:  # such clocks may follow one another for the whole game
            gc.collect()
        ready = GameClock(context, step)
        return ready.run(ready.wind(at))
    yield
    context.news = news or ""
    _acknowledge(context)
    return waiting_step(context, news is None) if evening.match else TIMER


def _acknowledge(context: Context) -> None:
    view = context.view
    match = context.evening.match
    is_saving = context.evening.is_saving
    if not (is_saving or view.caution):
        print("Not saving: the game goes on, but a power cut would lose its last answers.")
    view.caution = "" if is_saving else "Not saving"
    if not view.lights.signal:  # an alarm is not cut short
        if is_saving:
            view.play(FANFARE if match and match.counts() else TAKEN)
        else:
            view.signal("trouble")
    _report(context)


def _report(context: Context) -> None:
    """Print the game's line on the console (docs/commands.md), if it has changed."""
    match = context.evening.match
    if not match:
        return
    table, setup = match.table, match.setup
    is_over = match.step is None
    seated = match.labels, setup.members, setup.names
    state = match.save.setup, table.turns_done, table.scores[:], is_over, seated
    if state == context.reported:
        return
    context.reported = state
    # Pairs, because the board's dicts keep no order.
    pairs: list[tuple[str, object]] = [
        ("game", match.game.name),
        ("turns", table.turns_done),
        ("scores", match.totals()),
        ("winners", match.winners()),
    ]
    if context.settings.players or setup.teams or any(setup.names):
        pairs.append(("names", match.labels))
    if setup.teams:
        pairs.append(("teams", [[match.people[one] for one in team] for team in setup.members]))
    if setup.results or setup.wins:
        won = match.with_result().games_won()
        wins = [[won[one] for one in team] for team in setup.members]
        pairs.append(("wins", wins if setup.teams else [team[0] for team in wins]))
    if is_over and not match.winners():
        pairs.append(("over", True))
    print("{" + ", ".join([f'"{key}": {json.dumps(value)}' for key, value in pairs]) + "}")


def _winners(context: Context) -> Work:
    yield from load("screens.scores")
    from pentimer.screens.scores import Winners

    return Winners(context)


def waiting_step(context: Context, reopens: bool = True) -> Next:
    """A clock whose answer was taken back is shown as it then was if it `reopens`."""
    taken_back = context.evening.taken_back
    step = context.match.step
    if step is None:
        return _winners(context)
    answer, countdown = taken_back[-1] if taken_back else (step.start, None)
    tenths, place = divmod(answer, len(step.choices))
    if not isinstance(step, Clock):
        return (Untimed if isinstance(step, Drawing) else Question)(context, step, place)
    ready = GameClock(context, step)
    if not (taken_back and reopens):
        return ready
    countdown = countdown or ready.as_answered(tenths)
    had_stopped = countdown.left_ms and not step.count
    if not (had_stopped or step.asks):
        return ready
    screen = Stopped(ready, countdown, True) if had_stopped else TimeUp(ready, countdown)
    screen.select(step.choices[place])
    return screen
