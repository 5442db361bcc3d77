"""The docs keep step with the product."""

import re
import runpy

import pytest

from helpers.kit import ROOT, TITLES, Device, new_game
from pentimer.settings.keys import KEYS
from pentimer_desktop import script

CARD = runpy.run_path(str(ROOT / "desktop/tools/card.py"))
ENTRIES = Device().do("push").loop.app.screen.order
ACTIONS = Device().do(new_game("Duplik", 3) + "push; choose Players").loop.app.screen.order
SOUNDS = Device().do("push; choose Sound").loop.app.screen.values


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "path", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda path: path.name
)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists() and (not anchor or anchor in anchors(target)), (file, anchor)


def test_the_card_numbers_words_as_the_ring_does(device):
    games = device.do("push; choose New game").offered()
    assert games[:5] == sorted(TITLES.values())
    lists = [ENTRIES, games, ACTIONS, SOUNDS]
    printed = [CARD["WORDS"][key] for key in ("Menu", "Games", "Players", "Sound")]
    assert printed == [", ".join(words) for words in lists]


def test_the_card_and_playing_have_the_words_of_the_set_up_and_the_pause(device):
    device.do("push; choose New game; choose Chess clock; press; choose Teams; choose 4")
    assert device.offered()[-len(CARD["SET_UP"]) :] == CARD["SET_UP"]
    pause = device.do("press; press; wait 1; press; wait 1; push").loop.app.screen.order
    assert CARD["WORDS"]["Chess pause"] == ", ".join(pause)
    assert [word for word in CARD["SET_UP"] + pause if f"`{word}`" not in page("playing.md")] == []


def test_the_printed_card_is_one_page_of_todays_words_and_rings():
    """If not, run `make pictures`."""
    printed = (ROOT / "docs/card.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", printed)) == 1
    assert re.findall(rb"/Title \((.*?)\)", printed) == [CARD["title"](CARD["html"]()).encode()]


def test_playing_has_every_entry_of_the_menus():
    assert [word for word in ENTRIES + ACTIONS if f"`{word}`" not in page("playing.md")] == []


def test_every_setting_and_action_is_documented():
    assert [key for key in KEYS if f"`{key}`" not in page("settings.md")] == []
    assert [verb for verb in script.ARGUMENTS if f"`{verb}" not in page("commands.md")] == []
