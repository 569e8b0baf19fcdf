"""Retake the README's chat pictures from a fresh playground: screenshot.py ADDRESS FOLDER

Reactions need an emoji font.
"""

import re
import shutil
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, ViewportSize, sync_playwright

from solvers import numbers

_GAP = 12
_MILLISECONDS_TO_THINK = 9000


def solved(page: Page) -> list[bytes]:
    page.get_by_role("button", name="/numbers 100 25").click()
    return [_shot(page, "in 4 steps")]


def race(page: Page) -> list[bytes]:
    page.get_by_role("button", name="Group").click()
    _send(page, "Red", "/race medium")
    shots = [_shot(page, "Target:")]
    round_ = page.locator(".bot", has_text="Target:")
    tiles, target = re.findall(r"(?:Tiles|Target): (.*)", round_.inner_text())
    for player, miss in (("Green", 2), ("Blue", 0)):
        answer = numbers.solve(numbers.parse(f"{tiles} target {int(target) + miss}"))
        page.wait_for_timeout(_MILLISECONDS_TO_THINK)
        page.get_by_label("You are").select_option(label=player)
        round_.get_by_role("button", name="Reply", exact=True).click()
        _send(page, player, str(answer.expression))
    shots.append(_shot(page, "Winner:"))
    _send(page, "Blue", "/top")
    return [*shots, _shot(page, "This week")]


def _send(page: Page, player: str, text: str) -> None:
    if page.locator("#user :checked").inner_text() != player:  # A change drops any reply.
        page.get_by_label("You are").select_option(label=player)
    page.get_by_label("Message").fill(text)
    page.get_by_role("button", name="Send").click()


def _shot(page: Page, awaited: str) -> bytes:
    page.locator(".bot", has_text=awaited).wait_for()
    page.evaluate("Promise.all([...document.images].map(picture => picture.decode()))")
    return page.screenshot()


def _save(shots: list[bytes], file: Path) -> None:
    """Side by side, with a palette, which takes a third of the room."""
    pictures = [Image.open(BytesIO(shot)) for shot in shots]
    width, height = pictures[0].size
    sheet = Image.new("RGB", ((width + _GAP) * len(shots) - _GAP, height), "gray")
    for place, picture in enumerate(pictures):
        sheet.paste(picture, (place * (width + _GAP), 0))
    sheet.quantize(method=Image.Quantize.FASTOCTREE).save(file, optimize=True)


def main(url: str, folder: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, scene, size in (("playground", solved, (390, 800)), ("race", race, (440, 860))):
            viewport = ViewportSize(width=size[0], height=size[1])
            page = browser.new_page(viewport=viewport, device_scale_factor=1.5)
            page.goto(url)
            _save(scene(page), Path(folder) / f"{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
