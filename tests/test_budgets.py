"""Guards that stand in for the chip: how much Python runs, and what allocates only there.

A budget is about 15 % above today's figure, which `make bench ARGS=budgets` prints. Before you
raise one, run `make chip` and see that its targets still hold.
"""

import ast
import re
import shutil

import pytest

from helpers import costs, steps
from helpers.kit import deployed

# In steps of Python, as helpers/steps.py counts them.
BUDGETS = {
    "an idle pass": 590,
    "a running pass": 715,
    "the longest running pass": 1790,
    "a press, to the servo": 970,
    "a press that saves, to the servo": 1655,
}
# From power-on to Ready: (milliseconds on the simulator, steps of Python). The chip has little to
# spare here, so the milliseconds get only 5 %.
START_UP_BUDGETS = {
    "blank flash": (750, 35_400),
    "the longest game, in format 2": (910, 250_000),
    "the longest game, in a full sector": (875, 272_000),
}


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return deployed(tmp_path_factory.mktemp("plain") / "CIRCUITPY")


@pytest.fixture(scope="module")
def counted(plain, tmp_path_factory):
    return steps.rewrite(shutil.copytree(plain, tmp_path_factory.mktemp("counted") / "CIRCUITPY"))


@pytest.fixture
def planted(plain, tmp_path):
    """Gives a drive that counts its steps, and has some more code at the end of one method."""

    def plant(method, code, module_code=""):
        drive = shutil.copytree(plain, tmp_path / "CIRCUITPY")
        opening = re.compile(rf"^class {method.partition('.')[0]}\b", re.M)
        [path] = [path for path in drive.rglob("*.py") if opening.search(path.read_text())]
        tree = ast.parse(path.read_text() + module_code)
        body = dict(steps.functions(tree))[method].body
        end = len(body) - isinstance(body[-1], ast.Return)
        body[end:end] = ast.parse(code).body
        path.write_text(ast.unparse(tree))
        return steps.rewrite(drive)

    return plant


def over_budget(drive):
    figures = costs.figures(costs.Costs(drive, in_a_game=False), costs.Costs(drive, in_a_game=True))
    return {name: cost for name, cost in figures.items() if cost.total() > BUDGETS[name]}


def test_passes_and_presses_keep_to_their_budgets(counted):
    over = over_budget(counted)
    assert not over, "\n".join(
        f"{name}: {cost.total()} steps, for a budget of {BUDGETS[name]}\n{costs.breakdown(cost)}"
        for name, cost in over.items()
    )


@pytest.mark.parametrize("case", START_UP_BUDGETS)
def test_start_up_keeps_to_its_budget(counted, case):
    most_ms, most_steps = START_UP_BUDGETS[case]
    assert costs.start_up_ms(costs.SAVES[case]) <= most_ms
    cost = costs.start_up_steps(counted, costs.SAVES[case])
    # Far fewer steps would mean that the save no longer opens.
    assert most_steps / 2 < cost.total() <= most_steps, costs.breakdown(cost)


@pytest.mark.parametrize(
    ("settings", "in_a_game"),
    [("", True), ("PRESETS = 3600\nPIXELS = 24\nPIN_BOOSTER = GP22", False)],
)
def test_no_pass_makes_garbage_that_micropython_would_not_show(
    counted, tmp_path, settings, in_a_game
):
    drive = shutil.copytree(counted, tmp_path / "CIRCUITPY")
    if settings:  # the largest numbers
        (drive / "settings.toml").write_text(settings)
    assert costs.Costs(drive, in_a_game).hidden_garbage() == []


def test_polling_two_debouncers_at_rest_is_over_budget(planted):
    debouncers = "from adafruit_debouncer import Debouncer\nBOTH = [Debouncer(lambda: True)] * 2"
    drive = planted("Device.read", "for d in BOTH: d.update()", debouncers)
    assert {"an idle pass", "a running pass"} <= set(over_budget(drive))


def test_drawing_before_the_servo_moves_is_over_budget(planted):
    drive = planted("App.react", "if self.context.stale: self.draw(now)")
    assert "a press, to the servo" in over_budget(drive)


@pytest.mark.parametrize(
    ("method", "code", "finding"),
    [
        ("Device.read", "a, b, c = self, self, self", "a, b, c ="),
        ("Running.tick", "a, b, c = self, now, now", "a, b, c ="),
        ("Running.tick", "a = now | 1 << 30", "past 2**30"),
    ],
)
def test_planted_garbage_is_found(planted, method, code, finding):
    [found] = costs.Costs(planted(method, code), in_a_game=False).hidden_garbage()
    assert f".py: {method}: " in found and finding in found


@pytest.mark.parametrize(
    ("source", "allocates"),
    [
        ("a, b, c = x, y, 3", True),
        ("line[1:3] = pair", True),
        ("pair = (-1.5, 2)", True),
        ("a, b = x, y", False),
        ("a, b, c = 1, 2, 3", False),
        ("a, b, c = triple", False),
        ("pair = (1.5, -2)", False),
    ],
)
def test_what_allocates_only_on_circuitpython(source, allocates):
    """Each line was run on 9.2.9 and 10.2.1 on the emulated chip, and on MicroPython 1.29."""
    assert any(costs.allocations(ast.parse(source))) == allocates


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("a = n + 1\n b = a", 6),
        ("a = n + 1; b = a", 6),
        ("a: int = (\n n\n + 1)\n b = a", 6),
        ("for i in range(n): a = i", 4 + 3 * 2),
        ("[i for i in range(n)]", 5 + 3 * 1),
        ("n or n + n + n", 2),
        ("while n: n -= 1", 1 + 4 * 1 + 3 * 3),
    ],
)
def test_steps_are_counted_however_the_code_is_laid_out(tmp_path, body, count):
    (tmp_path / "code.py").write_text(f"def f(n):\n {body}\nf(3)")
    with steps.counting() as tally:
        exec((steps.rewrite(tmp_path) / "code.py").read_text(), {})
    assert tally.take().total() == count
