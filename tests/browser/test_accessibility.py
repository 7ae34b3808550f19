"""axe-core on every screen. The page is the same on both hosts."""

import pytest
from playwright.sync_api import expect

import pages
from pages import DESKTOP, PHONE, expect_accessible, open_tab, press

# Between them, these have each game, each scheme and each size.
LOOKS = {"chess": ("light", DESKTOP), "xiangqi": ("dark", PHONE)}


def test_the_screens_with_an_engine(visit, serve, game, sample, axe):
    scheme, screen = LOOKS[game]
    page = visit(serve()[1], screen, color_scheme=scheme)
    press(page, "New")
    page.get_by_label("Clock").select_option(index=6)
    expect_accessible(page, axe)
    pages.fill_in_new_game(page, sample.first_side)
    pages.by_click(page, sample.first_move)
    pages.expect_plies(page, 2)
    expect_accessible(page, axe)
    for address, part in ("#learn", ".lesson"), ("#open", ".saved"), ("#setup", ".palette"):
        page.evaluate("address => { location.hash = address }", address)
        page.wait_for_selector(part)
        expect_accessible(page, axe)
    pages.paste(page, sample.mate_fen)
    expect(page.locator(".lines .line")).to_have_count(3)
    expect_accessible(page, axe)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_report_and_the_colours_of_its_marks(visit, report, game, scheme, axe):
    page = visit(f"{report.as_uri()}#game=1&ply=6", LOOKS[game][1], color_scheme=scheme)
    # Which milder marks a game gets is up to the search, so all three are put where marks stand.
    page.wait_for_selector(".note .verdict")
    page.evaluate("""() => {
      for (const place of document.querySelectorAll(".note, .asides")) {
        for (const className of ["verdict inaccuracy", "verdict mistake", "verdict blunder"]) {
          const mark = Object.assign(document.createElement("b"), {className});
          place.appendChild(mark).append("mark");
        }
      }
    }""")
    expect_accessible(page, axe)
    for tab in ("Mistakes", "Players", "FEN") if scheme == LOOKS[game][0] else ():
        open_tab(page, tab)
        expect_accessible(page, axe)
