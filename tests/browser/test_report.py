"""The report: one file, opened from disk and without a network."""

import re

import pytest
from playwright.sync_api import expect

import pages
from pages import BOARD, LANDSCAPE, PHONE, expect_address, fen, open_tab, press
from samples import LONG_COMMENT, MARKUP


@pytest.fixture
def at(visit, report):
    def at(address="", **options):
        page = visit(report.as_uri() + address, offline=True, **options)
        page.wait_for_selector(f"{BOARD}[data-fen]")
        return page

    return at


def test_it_shows_all_that_the_author_wrote_as_text(at, sample):
    page = at("#game=2&ply=1")
    expect(page).to_have_title("A lesson")
    expect(page.get_by_role("combobox").locator(":checked")).to_contain_text("A lesson")
    expect(page.locator(".player[data-side='0']")).to_contain_text(f"Ann{sample.first_side}")
    expect(page.locator(".player[data-side='1']")).to_contain_text(MARKUP)
    expect(page.locator(".note .comment")).to_have_text(MARKUP)
    expect(page.locator(".note .heading")).to_contain_text(re.compile(r"!.*took 7 s · 2:55 left"))
    expect(page.locator("button.move small")).to_have_text(["7 s", "4 s", "12 s"])
    expect(page.locator("#app")).not_to_contain_text("%clk")

    expect(page.locator(".side-line")).to_have_count(3)
    before = fen(page)
    page.get_by_role("button", name=f"{sample.side_move}!?").click()
    expect(page.locator(".note")).to_contain_text("Sharper.")
    assert fen(page) != before
    page.keyboard.press("ArrowDown")
    expect(page.locator(".note")).not_to_contain_text("Sharper.")

    open_tab(page, "Players")
    expect(page.get_by_role("row", name=MARKUP)).to_contain_text(re.compile(r"Games: 2.*\?\?"))
    expect(page.locator("img")).to_have_count(0)


def test_the_engines_lines_play_on_the_board_and_arrows_start_on_pieces(at):
    page = at()
    arrows = 0
    for _ in range(6):
        page.keyboard.press("ArrowRight")
        for arrow in page.locator(".arrow").all():
            square = arrow.get_attribute("data-from")
            assert page.locator(f".pieces [data-at={square}]").count() == 1
            arrows += 1
    assert arrows >= 2

    expect(page.locator(".note")).to_contain_text(re.compile(r"Blunder −\d+% winning chances"))
    seen = [fen(page)]
    for line in ".better", ".refutation":
        page.locator(f"{line} .step").first.click()
        seen.append(fen(page))
        page.keyboard.press("ArrowRight")
        expect(page.locator(f"{line} .step").nth(1)).to_have_attribute("aria-current", "step")
        seen.append(fen(page))
    assert len(set(seen)) == 5
    press(page, "Back to the game")
    assert fen(page) == seen[0]


@pytest.mark.parametrize("game", ["chess"], indirect=True)
def test_castling_is_drawn_to_the_kings_square(visit, serve):
    page = visit(serve()[1])
    pages.paste(page, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *")
    press(page, "End (End)")
    marked = page.locator(".stage g:has(> .last)").all()
    assert [square.get_attribute("data-at") for square in marked] == ["e1", "g1"]


def test_addresses_reloads_and_back_lead_to_the_same_move(at, sample):
    page = at(permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name=f"{sample.side_move}!?").click()
    page.wait_for_url(re.compile("#game=1&ply=1&line="))
    position = fen(page)
    page.reload()
    pages.expect_fen(page, position)

    picker = page.get_by_role("combobox")
    picker.select_option(index=1)
    expect(page).to_have_title("A lesson")
    page.go_back()
    pages.expect_fen(page, position)
    expect(picker.locator(":checked")).to_contain_text("1. Ann")

    open_tab(page, "FEN")
    press(page, "Copy")
    assert page.evaluate("navigator.clipboard.readText()") == position
    page.evaluate("location.hash = '#game=99&ply=99&line=x'")
    expect_address(page, "#game=2&ply=6")


def test_the_worst_move_is_found_and_the_marks_do_not_wrap_round(at):
    page = at()
    open_tab(page, "Mistakes")
    page.locator(".mistakes button").first.click()
    expect_address(page, "ply=6")
    page.keyboard.press("Home")
    for _ in range(8):
        page.keyboard.press("n")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuenow", "6")
    expect(page.get_by_role("button", name="Next mistake")).to_be_disabled()


def test_the_moves_are_one_tab_stop(at):
    page = at("#game=1&ply=3")
    expect(page.locator(".moves button:not([tabindex='-1'])")).to_have_count(1)
    pages.tab_to(page, page.locator(".moves"))
    page.keyboard.press("ArrowRight")
    expect(page.locator(".moves [aria-current]")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Start (Home)")).to_be_focused()


@pytest.mark.parametrize("screen", [PHONE, LANDSCAPE], ids=["upright", "landscape"])
def test_on_a_phone_the_board_stays_whole_and_all_can_be_reached(at, screen):
    page = at("#game=1&ply=2", viewport=screen, has_touch=True)
    comment = page.locator(".note .comment")
    assert comment.inner_text() == LONG_COMMENT.replace("\n", " ")
    note, text = page.locator(".note").bounding_box(), comment.bounding_box()
    assert text["y"] + text["height"] <= note["y"] + note["height"]
    page.locator(".scroller").evaluate("panel => panel.scrollBy(0, 400)")
    page.get_by_role("button", name="Forward").tap()
    expect(page.locator(".note .heading")).to_be_in_viewport(ratio=1)

    dot = page.locator(".dot").last
    dot.scroll_into_view_if_needed()
    assert dot.bounding_box()["width"] >= 12
    middle = pages.centre(dot)
    page.touchscreen.tap(middle["x"] - 20, middle["y"])
    expect_address(page, "ply=6")

    page.locator("button.move").first.tap()
    expect(page.locator(BOARD)).to_be_in_viewport(ratio=1)
    assert page.locator(BOARD).bounding_box()["height"] > 0.75 * min(screen.values())
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_of_400_games_only_the_open_one_is_parsed(visit, report, tmp_path):
    text = report.read_text(encoding="utf-8")
    header, game = re.findall(r'<script [^>]*class="(?:header|game)">.*\n', text)[:2]
    unreadable = header + game.replace("{", "", 1)
    path = tmp_path / "many.html"
    path.write_text(text.replace(header, unreadable * 398 + header, 1), encoding="utf-8")
    page = visit(f"{path.as_uri()}#game=400")
    expect(page).to_have_title("A lesson")
    expect(page.get_by_role("option")).to_have_count(400)
