#!/usr/bin/env python3
"""Use both engines' HTML reports in headless Chromium."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

MARKUP = "</script><img src=x onerror=document.title=1><!--"
# Each game has six plies, and a blunder.
GAMES = {
    "chess": f"1. e4 {{{MARKUP}}} e5 2. Nf3 Qh4 3. Nxh4 d5",
    "xiangqi": f"1. 马二进三 {{{MARKUP}}} 车9进1 2. 车一平二 车9平4 3. 兵七进一 车4进8",
}
WIDTHS = (1200, 375)


def expect_ply(page: Page, ply: int) -> None:
    """Check which move is the current one."""
    expect(page.locator("[aria-current]")).to_have_id(f"ply-{ply}")


def use(page: Page) -> None:
    """Step through a report in every way."""
    start = page.inner_html("#board")
    page.keyboard.press("ArrowRight")
    expect_ply(page, 1)
    expect(page.locator("#note")).to_contain_text(MARKUP)
    expect(page.locator("#title")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
    if page.inner_html("#board") == start:
        sys.exit("the board does not follow the moves")

    page.click("#last")
    expect_ply(page, 6)
    page.keyboard.press("ArrowLeft")
    expect_ply(page, 5)
    page.click("#ply-1")
    expect_ply(page, 1)
    page.click("#graph")  # in the middle
    expect_ply(page, 3)

    page.select_option("#games", index=1)
    expect(page.locator("#better")).to_have_count(0)
    page.locator("#graph .Blunder").first.click()
    expect(page.locator("#note")).to_contain_text("Blunder. Better was")
    expect(page.locator("#better")).to_be_visible()
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        sys.exit("the page is wider than the screen")


def main() -> None:
    """Write a report of two games with each engine, and use it at each width."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", type=Path, help="the folder of the built programs")
    arguments = parser.parse_args()
    binaries, faults = arguments.binaries, list[object]()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for game, moves in GAMES.items():
            report, pgn = Path(scratch, f"{game}.html"), f'[Black "{MARKUP}"]\n{moves} *\n{moves} *'
            command = [str(binaries / f"twinrook-{game}"), "analyse", "-", "--html", str(report)]
            subprocess.run(command, input=pgn.encode(), stdout=subprocess.DEVNULL, check=True)
            for width in WIDTHS:
                page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
                page.on("pageerror", lambda error: faults.append(error))  # noqa: PLW0108
                page.goto(report.as_uri())
                use(page)
    if faults:
        sys.exit(f"the report's script failed: {faults}")
    print("Chromium: both reports work, at desktop and phone width")


if __name__ == "__main__":
    main()
