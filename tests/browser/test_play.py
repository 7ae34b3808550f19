"""Playing and learning, in both games and on both hosts."""

import pytest
from playwright.sync_api import expect

import pages
from pages import PHONE, by_click, by_keyboard, cell, expect_plies, fen, press, tab_to


def test_touch_and_mouse_make_moves_and_hear_of_illegal_ones(visit, address, sample):
    page = visit(address, PHONE, has_touch=True)
    pages.new_game(page, sample.first_side)
    start = fen(page)
    cell(page, sample.first_move[0]).tap()
    expect(page.locator(".stage .target")).to_have_count(sample.first_targets)
    expect(page.locator(".touched .names dd")).to_have_count(11)
    cell(page, sample.first_move[0]).tap()
    expect(page.locator(".stage .target")).to_have_count(0)

    for way in pages.by_tap, pages.by_finger_drag, by_click, pages.by_mouse_drag:
        way(page, sample.illegal)
        expect(page.get_by_role("status")).to_contain_text(sample.rule)
        assert fen(page) == start
        way(page, sample.first_move)
        expect_plies(page, 2)
        press(page, "Undo")
        pages.expect_fen(page, start)


def test_a_game_is_played_by_keyboard_alone(visit, address, sample):
    page = visit(address)

    def activate(name):
        tab_to(page, page.get_by_role("button", name=name, exact=True))
        page.keyboard.press("Enter")

    activate("New")
    expect(page.get_by_role("radio", name="By lot")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    tab_to(page, page.get_by_role("slider"))
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    activate("Start")
    expect(page.locator(".stage")).to_contain_text("Level 3")
    by_keyboard(page, sample.first_move)
    expect_plies(page, 2)

    activate("Hint")
    expect(page.get_by_role("status")).to_contain_text("It ")
    arrow = page.locator(".stage .arrow.green")
    tab_to(page, page.get_by_label("Or type a move"))
    page.keyboard.type(arrow.get_attribute("data-from") + arrow.get_attribute("data-to") + "\n")
    expect_plies(page, 4)

    activate("Resign")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("resigned")
    activate("Review the game")
    expect(page.locator("button.move")).to_have_count(4)


def test_a_beginner_is_warned_and_a_mate_ends_the_game(visit, address, sample):
    page = visit(address)
    pages.play_from(page, sample.gift_fen, sample.first_side, level=-4)
    by_click(page, sample.gift)
    press(page, "Play it anyway")
    expect_plies(page, 2)
    press(page, "Undo")
    expect_plies(page, 0)
    by_click(page, sample.gift)
    expect(page.get_by_role("status")).to_contain_text("can be taken")
    press(page, "Think again")
    expect(page.locator(".stage .arrow")).to_have_count(0)
    expect_plies(page, 0)

    pages.play_from(page, sample.mate_fen, sample.first_side)
    by_keyboard(page, sample.mate)
    expect(page.get_by_role("status")).to_contain_text("You win")


def test_a_reload_and_a_new_tab_keep_the_game_and_its_clock_runs_out(visit, address, sample):
    page = visit(address)
    page.clock.install()
    press(page, "New")
    page.get_by_label("Clock").select_option(index=5)
    pages.fill_in_new_game(page, sample.first_side)
    by_click(page, sample.first_move)
    expect_plies(page, 2)
    position = fen(page)
    page.reload()
    pages.expect_fen(page, position)
    page = page.context.new_page()
    page.goto(address)
    pages.expect_fen(page, position)
    expect(page.get_by_role("timer")).to_have_count(2)
    page.clock.fast_forward("16:00")
    expect(page.get_by_role("status")).to_contain_text("time")
    expect(page.get_by_role("button", name="Review the game")).to_be_visible()


def test_a_server_that_is_killed_loses_no_game(visit, serve, sample, tmp_path):
    server, address = serve()
    page = visit(address)
    pages.new_game(page, sample.first_side)
    by_click(page, sample.first_move)
    expect_plies(page, 2)
    position = fen(page)
    server.kill()
    server.wait()
    press(page, "Hint")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")

    page = visit(serve()[1])
    pages.expect_fen(page, position)
    expect(page.locator(".stage")).to_contain_text("Level 5")
    press(page, "Undo")
    expect_plies(page, 0)
    assert len(list(tmp_path.iterdir())) == 1


def test_the_page_speaks_each_language_and_has_a_card_for_each_piece(visit, address, game, sample):
    page = visit(f"{address}#learn", locale="de-AT")
    expect(page.locator(".lesson")).to_have_count({"chess": 6, "xiangqi": 7}[game])
    expect(page.get_by_role("heading", name=sample.german_piece)).to_be_visible()
    for settings, language, done, learn in [
        ("Einstellungen", "zh", "Fertig", "学棋"),
        ("设置", "zh-Hant", "完成", "學棋"),
    ]:
        press(page, settings)
        page.get_by_role("combobox").first.select_option(language)
        press(page, done)
        expect(page.get_by_role("link", name=learn)).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize("game", ["xiangqi"], indirect=True)
def test_xiangqi_pieces_can_be_pictures(visit, serve):
    page = visit(serve()[1])
    expect(page.locator(".stage .pieces text")).to_have_count(32)
    press(page, "Settings")
    page.get_by_label("Pieces").select_option("pictures")
    press(page, "Done")
    expect(page.locator(".stage .pieces path")).to_have_count(64)
    expect(page.locator(".stage .pieces text")).to_have_count(0)


@pytest.mark.parametrize("game", ["chess"], indirect=True)
def test_chess960_castling_and_promotion(visit, address):
    page = visit(address, PHONE, has_touch=True)
    press(page, "New")
    page.get_by_label("Chess960").check()
    pages.fill_in_new_game(page, "White")
    assert "Chess960" in page.evaluate("JSON.stringify(sessionStorage)")

    pages.play_from(page, "8/1P6/7k/7p/8/8/8/4K2R w K - 0 1", "White")
    for rook_or_landing in "h1", "g1":
        pages.by_tap(page, ("e1", rook_or_landing))
        expect(page.locator(".move").first).to_have_text("O-O")
        press(page, "Undo")
        expect_plies(page, 0)
    pages.by_tap(page, ("b7", "b8"))
    page.get_by_role("button", name="knight").tap()
    expect(page.locator(".move").first).to_have_text("b8=N")
