"""Retake the README's screenshot from a running playground: screenshot.py ADDRESS FILE"""

import shutil
import sys

from playwright.sync_api import sync_playwright


def main(url: str, file: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 760}, device_scale_factor=1.5)
        page.goto(url)
        page.get_by_role("button", name="target 843").click()
        page.locator(".bot img").evaluate("picture => picture.decode()")
        page.screenshot(path=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
