"""Makes the printable card. Each ring on it is read from the simulated device."""

import hashlib
import math
import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from pentimer_desktop import player, script
from pentimer_desktop.simulator import SECOND, Simulator

GAME = "push; choose New game; choose {}; choose 4; choose Start; "
STARLINK = GAME.format("Starlink")
GUESSED = STARLINK + "press; press; choose Seat 2; "
COUNTING = GAME.format("Fishbowl") + "press; turn +3; wait 25"
WON = GUESSED + "choose 4; press; push; choose End game"
EXTRA = "press; ".join(["push; choose Players; choose Extra time; "] * 2)
AFTER_EIGHT = GAME.format("Duplik").replace("4", "8") + "push; choose New game; choose Starlink; "
CHESS = GAME.format("Chess clock")
WHO_PLAYS = AFTER_EIGHT + "choose 4; choose Who plays; "
RINGS = [
    ("turn +3", "Ready", "A glow. The bar is the length's place: 10, 15, 20, 30, 90 s."),
    ("press; wait 2.97", "Running", "The ring drains. At time up, all of it pulses."),
    (STARLINK + "press; press; turn +2", "Who", "Seat or team n is pixel n, blinking. This is 3."),
    (GUESSED + "turn +3", "How much", "A bar of 4, for seat 1."),
    ("push", "A word", "A bar too: see the lists below. 5 is New game."),
    (GAME.format("Duplik") + "press; wait 92; turn -5", "Zero", "The last pixel, for seat 2."),
    (GAME.format("Chaotic Studio"), "Drawing", "No clock. Press when all are done."),
    (COUNTING, "Counting", "The count so far blinks: here, 3."),
    (GAME.format("Hot potato") + "press", "A secret length", "Odd and even pixels take turns."),
    (WON, "Winners", "They blink over their total. Turn for each seat's."),
    (STARLINK * 2, "Are you sure?", "Half the ring flashes. A bar of 2 goes ahead."),
    (STARLINK + EXTRA, "Extra time", "The ring glows if the seat that blinks has it."),
    (AFTER_EIGHT, "Teams", "A glow at the count means teams for everybody: here, 4."),
    (AFTER_EIGHT + "choose 4", "Some sit out", "A glow at Start. See Who plays."),
    (WHO_PLAYS + "turn +2", "Plays", "The bar is a chair, and the ring glows. Press to sit out."),
    (WHO_PLAYS + "turn +5", "Sits out", "Chair 6, with no glow. Add shows chairs too."),
    (AFTER_EIGHT + "press; choose Seats; turn +7", "In a team", "The second member of team 4."),
    (CHESS + "press; wait 1; press; wait 70", "To move", "Side 2, and its time left."),
]  # fmt: skip
CONTROLS = """
<tr><th><th>Press the button<th>Turn the dial<th>Push the dial
<tr><th>Ready<td>start<td>length<td>menu
<tr><th>Running<td>stop<td><td>
<tr><th>Running, in Fishbowl<td>add one<td>correct the count<td>stop
<tr><th>Running, in Chess clock<td>end the move<td><td>pause
<tr><th>Stopped<td>take it<td>Carry on, a seat, End now<td>carry on
<tr><th>Time up, questions, menus<td>take it<td>choose<td>back
<tr><th>Winners<td>plain timer<td>standings<td>menu"""
SET_UP = ["First", "Seats", "Teams", "Who plays", "Extra time", "Leads"]
WORDS = {
    "Menu": "Back to game, Scores, Undo, Rematch, New game, Players, History, Evening, End game"
    ", Timer, Length, Sound, Self-test, New evening",
    "Games": "Caution Signs, Chaotic Studio, Duplik, Pass the Pen, Starlink, Any game, Fishbowl"
    ", Hot potato, Chess clock, Score pad",
    "Set-up": "Start, onwards: the game's options; then " + "; ".join(SET_UP),
    "Players": "Away, Back, Add, Correct, Name, Extra time, Join team, Leave team",
    "Evening": "Games won, onwards: each finished game; then New evening",
    "Sound": "Off, On, Quiet, Alarm only",
    "Stopped": "Carry on, End now, onwards: Done or the game's other words; or Nobody",
    "Chess pause": "Carry on, End now, Done, Undo, Change time, Menu",
    "Leads": "Everyone, Each team",
    "Referee": "Right, Wrong",
    "Among seats": "Nobody (or Random under First)",
    "Caution Signs": "Score, Re-sketch, Guess clock",
    "Yes or no": "No or Off, Yes or On",
}
STYLE = """@page { size: A4; margin: 10mm }
body { font: 9pt/1.15 sans-serif; margin: 0 }
h1 { margin: 0 0 2mm } p { margin: 2mm 0 }
h2 { font-size: 12pt; margin: 3mm 0 1mm } table { width: 100%; border-collapse: collapse }
td, th { padding: .45mm 2mm; text-align: left; border-bottom: .2mm solid #bbb }
section { display: grid; grid-template-columns: repeat(6, 1fr); gap: 2mm 3mm; font-size: 8pt }
th { white-space: nowrap } svg { display: block; width: 17mm }"""


def ring(actions: str) -> str:
    device = Simulator()
    player.play(device, script.parse(actions.replace(";", "\n").encode()))
    before = device.pico.pixels()
    device.wait(SECOND // 4)
    shapes = ['<text y="-22" font-size="9" text-anchor="middle">1</text>']
    for n, pair in enumerate(zip(before, device.pico.pixels(), strict=True)):
        low, high = sorted(map(sum, pair))
        x, y = 40 * math.sin(math.tau * n / 16), -40 * math.cos(math.tau * n / 16)
        fill = "#000" if high > 20 else "#ccc" if high else "#fff"
        shapes.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="5" fill="{fill}" stroke="#777"/>')
        if high > 90 > low or (high > 20 and not low):  # it blinks: white outshines any bar
            rays = 'r="8.5" fill="none" stroke="#000" stroke-width="4" stroke-dasharray="1.3 4"'
            shapes.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" {rays}/>')
    return f'<svg viewBox="-52 -52 104 104">{"".join(shapes)}</svg>'


def html() -> str:
    rings = "".join(f"<div>{ring(how)}<b>{name}</b><br>{text}</div>" for how, name, text in RINGS)
    words = "".join(
        f"<tr><th>{where}<td>"
        + " &nbsp; ".join(f"<b>{n}</b>&nbsp;{word}" for n, word in enumerate(listed.split(", "), 1))
        for where, listed in WORDS.items()
    )
    return f"""<style>{STYLE}</style><h1>Pen Timer</h1>
<table>{CONTROLS}</table><p>A mistake? Push to go back, or choose Undo in the menu.
History changes one answer of any turn: the bar is the turn, then the answer, whose seat blinks.
People and wins last until New evening, under Evening.
<h2>The ring: blinking means who, a steady bar means how much</h2><section>{rings}</section>
<p>A number over 12 comes a digit at a time, then a pause. The last three pixels are a minus.
Turn fast to go far. An amber glow alone means wait a moment.
Red pairs all round are a warning, such as that the game is not being saved.
<h2>Words, by the length of their bar</h2><table>{words}</table>
<h2>What each game asks, in order</h2><p><b>Starlink:</b> who, stars, telescope.
<b>Caution Signs:</b> each sketcher's fingers. <b>Duplik:</b> each artist's criteria and the golden
one, then how many anyone met (with Entry on 2: each artist's points, then that).
<b>Chaotic Studio:</b> who, and after window 2 whether a hint was
given. <b>Pass the Pen:</b> who. <b>Any game:</b> who scores and their points, until Nobody.
<b>Fishbowl:</b> how many, and a press when the slips are back.
<b>Hot potato:</b> who held it. <b>Chess clock:</b> who won.
<b>Score pad:</b> each seat's points."""


def title(text: str) -> str:
    """The PDF's title ends in a checksum of its text, so that a test can tell when it is stale."""
    return "Pen Timer " + hashlib.sha256(text.encode()).hexdigest()[:8]


def save(path: Path) -> None:
    text = html()
    with sync_playwright() as playwright:
        chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        arguments = ["--disable-background-networking"]
        page = playwright.chromium.launch(executable_path=chromium, args=arguments).new_page()
        page.set_content(f"<!doctype html><title>{title(text)}</title>{text}")
        page.pdf(path=path, prefer_css_page_size=True)
