"""Reviewing with the engine, in both games and on both hosts."""

import gzip
import re

from playwright.sync_api import expect

import pages
from pages import by_click, cell, fen, open_tab, press
from samples import MARKUP, two_games


def test_a_file_is_reviewed_summed_up_and_its_mistakes_are_retried(visit, address, game, sample):
    page = visit(f"{address}#open")
    packed = gzip.compress((two_games(game) + "1. Qq9 *").encode())
    file = {"name": "games.pgn.gz", "mimeType": "application/gzip", "buffer": packed}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("checkbox", name="Engine").uncheck()
    expect(page.locator(".faults")).to_contain_text("Game 3")
    expect(page.locator(".side-line")).to_have_count(3)
    expect(page.locator(".stage")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)

    open_tab(page, "Mistakes")
    page.locator(".mistakes button").first.click()
    pages.expect_address(page, "#game=1&ply=6")
    press(page, "Find a better move")
    expect(page.locator(".engine")).to_be_hidden()
    expect(page.locator(".arrow.green")).to_have_count(0)
    for squares, verdict in (sample.blunder, "was played"), (sample.other_blunder, "Not yet"):
        by_click(page, squares)
        expect(page.locator(".note")).to_contain_text(verdict)
        press(page, "Try again")
    press(page, "Show the best move")
    page.keyboard.press("ArrowLeft")
    arrow = page.locator(".arrow.green")
    best = arrow.get_attribute("data-from"), arrow.get_attribute("data-to")
    page.keyboard.press("End")
    press(page, "Find a better move")
    by_click(page, best)
    expect(page.locator(".note")).to_contain_text("Yes!")

    open_tab(page, "Players")
    press(page, "Review all games")
    expect(page.get_by_role("table").get_by_role("row", name="Ann")).to_contain_text("Games: 2")


def test_moves_are_tried_while_the_engine_thinks_and_survive_a_reload(visit, address, sample):
    page = visit(f"{address}#setup")
    press(page, "Analyse")
    expect(page.locator(".lines .line")).to_have_count(3)
    expect(page.locator(".engine")).to_contain_text("%")
    expect(page.locator(".engine")).not_to_contain_text("depth 4")
    by_click(page, sample.illegal)
    expect(page.locator(".note")).to_contain_text(sample.rule)
    by_click(page, sample.first_move)
    expect(page.locator(".lines .step").first).to_contain_text("1…")
    page.locator(".lines .step").nth(1).click()
    expect(page.locator(".side-line .step")).to_have_count(3)
    page.wait_for_url(lambda url: url.count(",") == 2)
    position = fen(page)
    page.reload()
    pages.expect_fen(page, position)


def hold(page, lane):
    """Keep a lane's requests from the local server, and return a call that lets the next one go."""
    held = []
    page.route(f"**/api/{lane}", lambda route: held.append(route))  # noqa: PLW0108

    def release():
        for _ in range(4000):
            if held:
                break
            page.wait_for_timeout(20)
        with page.expect_request_finished(lambda request: request.url.endswith(lane)):
            held.pop(0).continue_()

    return release


def test_late_answers_cost_no_depth_no_explanation_and_no_click(visit, serve, sample):
    page = visit(f"{serve()[1]}#setup")
    page.clock.install()
    answer_lines, answer_review = hold(page, "lines"), hold(page, "review")
    press(page, "Analyse")
    expect(page.locator(".progress")).to_be_visible()
    by_click(page, sample.illegal)
    expect(page.locator(".note")).to_contain_text(sample.rule)
    answer_review()
    expect(page.locator(".progress")).to_be_hidden()
    assert sample.rule in page.locator(".note").inner_text()

    page.clock.fast_forward("01:00")
    answer_lines()
    expect(page.locator(".engine")).to_contain_text("depth 4")
    page.locator(".lines .step").nth(1).hover()
    page.mouse.down()
    answer_lines()
    page.wait_for_timeout(200)
    page.mouse.up()
    expect(page.locator(".side-line .step")).to_have_count(2)


def test_a_position_is_pasted_or_set_up_and_a_wrong_one_is_explained(visit, address, sample):
    page = visit(address)
    pages.paste(page, "no game at all")
    expect(page.get_by_role("alert")).not_to_be_empty()
    pages.paste(page, sample.mate_fen)
    pages.expect_fen(page, sample.mate_fen)
    expect(page.locator(".lines .eval").first).to_have_text("#1")
    by_click(page, sample.mate)
    expect(page.locator(".engine")).to_contain_text("checkmated")

    page.evaluate("location.hash = '#setup'")
    press(page, "Empty board")
    press(page, "Analyse")
    expect(page.get_by_role("alert")).not_to_be_empty()
    brushes = page.get_by_role("radio")
    for brush, square in (0, "e1"), (brushes.count() // 2 + 1, "d8"), (2, "a2"):
        brushes.nth(brush).check()
        by_click(page, [square])
    pages.by_mouse_drag(page, ("a2", "b3"))
    position = page.get_by_label("FEN").input_value()
    assert sum(sign.isalpha() for sign in position.split()[0]) == 3
    press(page, "Analyse")
    expect(page.locator(".note")).to_be_visible()
    pages.expect_fen(page, position)
    expect(cell(page, "b3")).to_have_accessible_name(re.compile(sample.first_side))
