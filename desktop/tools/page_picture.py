"""Makes the picture in docs/phone.md, by playing the page that `make site` built, in Chromium."""

import io
import os
import shutil
from typing import Literal

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from pentimer_desktop import FIRMWARE

WIDTH, HEIGHT, GAP = 360, 640, 24
GUESSERS = ("Cy", "Юля", "Ann", "Cy", "Zoë")


def choose(page: Page, *labels: str) -> None:
    for label in labels:
        page.locator("#choices").get_by_role("button", name=label, exact=True).tap()


def stop_a_clock(page: Page) -> None:
    choose(page, "10 s")
    page.wait_for_timeout(2500)
    page.get_by_label("Press the button").tap()


def new_game(page: Page, *labels: str) -> None:
    page.wait_for_timeout(500)
    page.get_by_label("Push the dial").tap()
    choose(page, "New game", *labels)


def shot(page: Page, part: str, scheme: Literal["light", "dark"] = "light") -> bytes:
    page.emulate_media(color_scheme=scheme)
    page.locator(part).evaluate("part => scrollBy(0, part.getBoundingClientRect().y - 8)")
    page.wait_for_timeout(500)
    return page.screenshot()


def play(page: Page) -> list[bytes]:
    """A question, a chess clock, the score sheet and the people."""
    page.goto((FIRMWARE / "site/index.html").as_uri())
    page.get_by_label("Name 1", exact=True).fill("Ann\nZoë\nCy\nЮля")
    new_game(page, "Pass the Pen", "4", "Start")
    for guesser in GUESSERS:
        stop_a_clock(page)
        choose(page, guesser)
    stop_a_clock(page)
    question, sheet = shot(page, "#stage"), shot(page, "aside", "dark")
    choose(page, "Cy")
    new_game(page, "Chess clock", "2", "Start", "Yes", "Start")
    page.wait_for_timeout(7500)
    page.locator(".mover").tap()
    page.wait_for_timeout(2500)
    chess = shot(page, "#stage")
    choose(page, "Pause", "End now", "Ann")
    new_game(page, "Fishbowl", "2")
    page.get_by_label("Extra time for Zoë").tap()
    return [question, chess, sheet, shot(page, "#names")]


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        arguments = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=chromium, args=arguments)
        shots = play(browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, has_touch=True))
    picture = Image.new("RGB", (len(shots) * (WIDTH + GAP) + GAP, HEIGHT + 2 * GAP), "#8d93a2")
    for place, png in enumerate(shots):
        picture.paste(Image.open(io.BytesIO(png)), (GAP + place * (WIDTH + GAP), GAP))
    picture.save(FIRMWARE / "docs/pictures/phone.png", optimize=True)
