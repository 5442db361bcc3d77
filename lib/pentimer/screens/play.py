"""Makes the evening's moves, acknowledges them, and opens the step that the game then waits for."""

from __future__ import annotations

import gc
import json

from pentimer import Refused
from pentimer.game.party import LOST, TOGETHER
from pentimer.loading import unload
from pentimer.output.view import FANFARE, TAKEN, TIP_OUT
from pentimer.rules import Clock, Drawing
from pentimer.screens.base import TIMER, Context, Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Next
    from pentimer.screens.ready import GameClock


def perform(context: Context, move: Move, at: int) -> Next:
    """`at` is the first contact of the input that asked for it."""
    evening = context.evening
    was = id(evening.match)  # and not the match, whose memory the move may need
    try:
        news = move.make(*move.arguments)
    except Refused as refusal:
        context.warn(refusal)
        # An answer that the game fails on leaves a new match, and would only fail again.
        return waiting_step(context, False) if evening.match and id(evening.match) == was else TIMER
    step = evening.match.step if evening.match else None
    if move.by_press and isinstance(step, Clock) and step.follows and not evening.taken_back:
        context.view.tip = TIP_OUT
        context.hurry()  # since saving has kept the pen waiting
        if evening.store.is_saving:
            context.news = ""  # a "Not saving" that waits for the clock to stop is no longer true
        acknowledge(context)
        if step.stop:  # such clocks may follow one another for the whole game
            gc.collect()
        ready = ready_for(context, step)
        return ready.run(ready.wind(at))
    if news is not None or step is None:
        unload()
    context.news = news or ""
    acknowledge(context)
    return waiting_step(context, news is None) if evening.match else TIMER


def acknowledge(context: Context) -> None:
    view = context.view
    match, store = context.evening.match, context.evening.store
    if not (store.is_saving or view.caution):
        cause = "This game has outgrown the flash" if store.outgrown_at else "The flash has failed"
        print(f"Not saving. {cause}: play goes on, but a power cut would lose its last answers.")
        context.news = f"Not saving\n{cause}. Play on, but do not switch off."
    view.caution = "" if store.is_saving else "Not saving"
    if not view.lights.signal:  # an alarm is not cut short
        if store.is_saving:
            view.play(FANFARE if match and match.counts() else TAKEN)
        else:
            view.signal("trouble")
    report(context)


def report(context: Context) -> None:
    """Print the game's line on the console (docs/commands.md), if it has changed."""
    match = context.evening.match
    if not match:
        context.reported = None
        return
    party, lineup = match.party, match.lineup
    result = match.result()
    # Pairs, because the board's dicts keep no order.
    pairs: list[tuple[str, object]] = [
        ("game", match.game.name),
        ("turns", match.table.turns_done),
        ("scores", match.totals()),
        ("winners", result.winners if result else []),
    ]
    state = party, match.table.turns_done, pairs[2], pairs[3], match.step is None
    if state == context.reported:
        return
    if context.settings.players or lineup.teams or any([one.name for one in party.people]):
        pairs.append(("names", match.labels))
    if lineup.teams:
        pairs.append(
            ("teams", [[match.names[one] for one in side.people] for side in lineup.sides])
        )
    if party.results or any([one.wins for one in party.people]):
        people = (match.with_result() if result else party).people
        wins = [[people[one].wins for one in side.people] for side in lineup.sides]
        pairs.append(("wins", wins if lineup.teams else [team[0] for team in wins]))
    if match.step is None and not pairs[3][1]:
        pairs.append(("over", True))
        if result and result.how != TOGETHER:
            pairs.append(("result", "lost" if result.how == LOST else "draw"))
    context.reported = state
    # In parts, since the heap may have no room for the line in one piece.
    parts = [f'"{key}": {json.dumps(value)}' for key, value in pairs]
    print("{" + parts[0], *parts[1:], sep=", ", end="}\n")


def ready_for(context: Context, step: Clock) -> GameClock:
    if not step.banks:
        from pentimer.screens.ready import GameClock

        return GameClock(context, step)
    from pentimer.screens.banks import BankClock

    return BankClock(context, step)


def back_in_game(context: Context) -> Next:
    return waiting_step(context, False)


def waiting_step(context: Context, reopens: bool = True) -> Next:
    """A clock whose answer was taken back is shown as it then was if it `reopens`."""
    taken_back, match = context.evening.taken_back, context.match
    step = match.step
    if step is None:
        from pentimer.screens.scores import Winners

        return Winners(context)
    place, tenths = match.decode(taken_back[-1][0]) if taken_back else (step.start, 0)
    if isinstance(step, Drawing):
        from pentimer.screens.drawing import Untimed

        return Untimed(context, step, place)
    if not isinstance(step, Clock):
        from pentimer.screens.question import Question

        return Question(context, step, place)
    ready, paused = ready_for(context, step), context.evening.paused
    if not (taken_back and reopens):
        if step.banks and paused and paused[:2] == (match.save.answers.count, step.who):
            tenths = round(10 * step.banks[paused[1]]) - paused[2]
            return ready.halted(ready.as_answered(max(1, tenths)))
        return ready
    countdown = taken_back[-1][1]
    if not countdown or (step.banks and countdown.left_ms < countdown.most_ms):
        countdown = ready.as_answered(tenths)  # as the bank was shown after that press
    had_stopped = countdown.left_ms and not step.count
    if not (had_stopped or step.asks):
        return ready
    screen = ready.halted(countdown, not had_stopped, True)
    if not step.banks:  # there, a press that is taken back was a stray one
        screen.select(step.choices[place])
    return screen
