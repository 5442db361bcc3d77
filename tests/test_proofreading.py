"""What the desktop finds in a game's file without playing it."""

import ast

import pytest

from helpers.game_parts import ASKS, BONUS, BREAKS, MAY_AWARD, PLAY, READS, STOPS, TURNS
from helpers.kit import ROOT
from pentimer_desktop import proofreading

OPEN = "def ask(step): yield step\n"  # so that a step may be on its way to being asked
PAY = "def pay(table): table.award({1: 1})\n"
BESIDE = f"""from pentimer.rules import *
{BONUS}{PAY}{OPEN}
def finish(table): table.end_turn()
def twice(step):
    yield Drawing('')
    yield from ask(step)
"""


def leaving(last):
    return BREAKS.replace("break", last + "\n        break") + READS


def proofread(text):
    tree = ast.parse(text + "\nfrom pentimer.rules import *")
    found = proofreading.proofread(tree, {"_beside": ast.parse(BESIDE)}.get)
    return found and "line {}: {}".format(*found)


MISTAKEN = [
    (ASKS + "    Clock(1,\n        'yield (')  # yield", "line 3: write yield before Clock"),
    (ASKS + "    if table.lap: Pick('a', ['b'])", "line 3: write yield before Pick"),
    (ASKS + "    word = Pick('a', ['b'])", "line 3: write yield before Pick"),
    (ASKS + "    table.award({1: Number('a', 0, 1)})", "line 3: write yield before Number"),
    (BONUS + ASKS + "    if not bonus(table):\n        pass", "line 6: write yield from before"),
    (ASKS + "    won = bonus(table)\n" + BONUS, "line 3: write yield from before bonus"),
    (
        PLAY + "    def ask(): yield YesNo('')\n    ask()\n    yield step",
        "line 3: write yield from",
    ),
    ("def option(players): return []\n" + ASKS, "did you mean options?"),
    ("OPTIONS = [\n    Option('A', (1, 2)),\n]\n" + ASKS, "line 1: OPTIONS does nothing"),
    ("WINING: str = 'lowest'\n" + ASKS, "did you mean WINNING?"),
    (ASKS + "winning = 'lowest'  # winning", "line 3: winning does nothing"),
    (MAY_AWARD + STOPS + "    best = max(table.scores)", "line 6: write table.end_turn()"),
    ("VERISON = 2\n" + ASKS, "did you mean VERSION?"),
    (BREAKS + "    table.award({1: max(table.scores)})", "line 5: write table.end_turn()"),
    (
        TURNS + "        table.award({s: 1})\n        if (yield YesNo('Stop?')): break\n"
        "        yield Clock(s)\n    for s in table.present:\n        yield YesNo('?')",
        "line 4: write table.end_turn()",
    ),
    (BONUS + PLAY + "    yield bonus(table)", "line 5: write yield from before bonus, not yield"),
    (PLAY + "    yield from Clock(1)", "line 2: write yield before Clock, not yield from"),
    (ASKS + "    table.end_turn", "line 3: write table.end_turn(), with its brackets"),
    (ASKS + "    totals = table.scores\n    totals.sort()", "line 4: write sorted("),
    ("SECOND = 20\n" + ASKS, "did you mean SECONDS?"),
    (OPEN + ASKS + "    if 2 > 1 and YesNo('a'): pass", "line 4: write yield before YesNo"),
    (OPEN + ASKS + "    got = Who('a', [1])\n    if got: table.award({got: 1})", "line 4: write"),
    # A step by another name.
    ("from pentimer import rules\n" + ASKS + "    rules.Clock(1)", "yield before rules.Clock"),
    ("import pentimer.rules\n" + ASKS + "    pentimer.rules.Clock(1)", "line 4: write yield"),
    ("import pentimer.rules as r\n" + ASKS + "    r.Who('', [1])", "yield before r.Who"),
    ("from pentimer.rules import Clock as Timer\n" + ASKS + "    Timer(1)", "before Timer"),
    ("Ask, Timer = YesNo, Clock\n" + ASKS + "    go = Timer\n    go(1)", "line 5: write yield"),
    ("def ask(): return YesNo('a')\n" + ASKS + "    ask()", "line 4: write yield before ask"),
    ("ask = lambda: YesNo('a')\n" + ASKS + "    if ask(): pass", "write yield before ask"),
    ("class Long(Clock): pass\n" + ASKS + "    Long(1)", "line 4: write yield before Long"),
    (BONUS + ASKS + "    extra = bonus\n    extra(table)", "write yield from before extra"),
    ("from games._beside import bonus\n" + ASKS + "    bonus(table)", "line 4: write yield from"),
    ("from games import _beside\n" + ASKS + "    _beside.Clock(1)", "line 4: write yield before"),
    # A turn's points by another name.
    (PAY + BREAKS.replace("table.award({s: 5})", "pay(table)") + "    yield Clock(1)", "line 6"),
    ("def top(t): return max(t.scores)\n" + BREAKS + "    top(table)", "line 6: write table.end"),
    ("def idle(t): pass\n" + leaving("idle(table)"), "line 7: write table.end_turn()"),
    ("from games._beside import pay\n" + leaving("pay(table)"), "line 7: write table.end_turn()"),
    (BREAKS.replace("s in table.turns()", "n, s in enumerate(table.turns())") + READS, "line 5"),
    (
        BREAKS.replace("for s in", "order =").replace("s():", "s()\n    for s in order:") + READS,
        "6",
    ),
]
INNOCENT = [
    ASKS
    + "    '''\n    Clock(1)\n    '''\n    # Clock(1)\n    print('\\'', \"Clock(1) #\", '\\\\')",
    ASKS
    + "    yield (\n        Clock(1)\n    )\n    x = yield \\\n        Clock(2)\n    yield(Who())",
    "STEP = YesNo('a')\n" + PLAY + "    yield STEP",
    PLAY + "    other = YesNo('a')\n    yield Clock(1) if table.lap else other",
    PLAY + "    steps = [\n        Clock(1),\n        Clock(2),\n    ]\n    yield from steps",
    PLAY + "    yield ask()\ndef ask():\n    step = YesNo('a')\n    return step",
    BONUS + PLAY + "    rounds = [bonus(table)]\n    for one in rounds:\n        yield from one",
    BONUS + PLAY + "    rest = bonus(table)\n    return rest",
    BONUS + PLAY + "    yield from bonus(table)\n    later = lambda: bonus(table)",
    "def award(table):\n    yield Drawing('')\n    table.award({})\n" + ASKS,
    "def make():\n    def inner():\n        yield Clock(1)\n" + ASKS + "    make()",
    "def pairs():\n    yield 1, 2\n" + ASKS + "    both = list(pairs())",
    "def winner(table): pass\ndef wins(): pass\n" + ASKS,
    ASKS + "    print(WINS, OPTIONS, option())\nWINS = 3\nOPTIONS = []\ndef option(): pass",
    "OPTIONS = []\ndef options(players): return []\nWINDOW = VERBS = 3\n" + ASKS,
    "WINS = 3\n" + PLAY + "    yield Drawing(f'First to {WINS}')",
    BREAKS,
    BREAKS.replace("5})", "5}, now=True)") + READS,
    MAY_AWARD + STOPS + "    yield Drawing('')",
    MAY_AWARD + "        else:\n            break\n" + READS,
    MAY_AWARD + "            continue\n" + STOPS + READS,
    MAY_AWARD + "        table.end_turn()\n" + STOPS + READS,
    TURNS + STOPS + "        table.award({s: 1})\n" + READS,
    BREAKS + "    table.award({1: 1})\ndef more(table):\n    yield Drawing('')",
    BREAKS + "    for s in table.turns():\n        yield Clock(s)",
    BREAKS + "    table.end_turn()\n    yield Drawing('')",
    BREAKS + "    yield from final(table)",
    BREAKS + "    else:\n        yield Drawing('')",
    TURNS
    + "        if (yield YesNo('?')): break\n        table.award({s: 1})\n    yield Drawing('')",
    TURNS + "        if (yield YesNo('?')):\n            table.award({s: 1})\n        else:\n"
    "            break\n    yield Drawing('')",
    TURNS
    + "        table.award({s: 1})\n        while True:\n            break\n    yield Drawing('')",
    "def finish(t): t.end_turn()\n" + leaving("finish(table)"),
    "def finish(t): stop(t)\ndef stop(t): t.end_turn()\n" + leaving("finish(table)"),
    "from games._beside import finish as done\n" + leaving("done(table)"),
    "from games._absent import finish\n" + leaving("finish(table)"),
    "class Game:\n    def finish(self, t): t.end_turn()\n" + leaving("Game().finish(table)"),
    "finish = Table.end_turn\n" + leaving("finish(table)"),
    "def call(f): f()\n" + leaving("call(table.end_turn)"),
    leaving("Table.end_turn(table)"),
    leaving("getattr(table, 'end_turn')()"),
    leaving("done()").replace("    for", "    done = table.end_turn\n    for"),
    BREAKS + "    if table.lap:\n        table.end_turn()\n" + READS,
    TURNS
    + "        try:\n            table.award({s: 1})\n            break\n"
    + "        finally:\n            table.end_turn()\n"
    + READS,
    "def Clock(seat): print(seat)\n" + ASKS + "    Clock(1)",
    ASKS + "def tell(Who): Who('a')",
    ASKS + "    a = b\n    b = a\n    a()\n    c = enumerate(c)\n    for d in c: break",
    "def same(step): return step\n" + PLAY + "    yield same(Clock(1))",
    "from games._beside import twice\n" + PLAY + "    yield from twice(Clock(1))",
    "from games._beside import ask\n" + PLAY + "    yield from ask(Clock(1))",
    "def again(n):\n    if n: yield from again(n - 1)\n" + PLAY + "    yield from again(2)",
]


@pytest.mark.parametrize(("text", "cause"), MISTAKEN)
def test_it_finds_a_mistake(text, cause):
    assert cause in str(proofread(text))


@pytest.mark.parametrize("text", INNOCENT)
def test_it_lets_a_working_game_be(text):
    assert proofread(text) is None


def test_it_finds_any_yield_that_is_left_out_of_a_shipped_game():
    for path in ROOT.glob("games/[a-z]*.py"):
        parts = path.read_text().replace("yield from", "yield_from").split("yield ")
        for place in range(1, len(parts)) if parts[2:] else ():  # or else: "play has no yield"
            text = "yield ".join(parts[:place]) + "yield ".join(parts[place:])
            assert "write yield" in str(proofread(text.replace("yield_from", "yield from"))), text
