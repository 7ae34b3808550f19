"""Using the page as people do."""

import json

from playwright.sync_api import expect

PHONE, LANDSCAPE = {"width": 375, "height": 667}, {"width": 740, "height": 360}
TABLET, DESKTOP = {"width": 820, "height": 1180}, {"width": 1280, "height": 800}
BOARD = ".stage .board"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def cell(page, square):
    """Find a square, on a board that takes moves by now."""
    return page.locator(f"[role=grid]:not([aria-readonly=true]) [data-square={square}]")


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def fen(page):
    return page.locator(BOARD).get_attribute("data-fen")


def expect_fen(page, wanted):
    expect(page.locator(BOARD)).to_have_attribute("data-fen", wanted)


def expect_plies(page, count):
    expect(page.locator(".score-sheet .move")).to_have_count(count)


def expect_address(page, address):
    page.wait_for_url(lambda url: url.endswith(address))


def tab_to(page, locator):
    """Press Tab until the element has the focus, and return how often that was."""
    for presses in range(60):
        if locator.evaluate("element => element.contains(document.activeElement)"):
            return presses
        page.keyboard.press("Tab")
    message = f"Tab does not reach {locator}"
    raise AssertionError(message)


def by_click(page, move):
    for square in move:
        cell(page, square).click()


def by_tap(page, move):
    for square in move:
        cell(page, square).tap()


def by_mouse_drag(page, move):
    cell(page, move[0]).drag_to(cell(page, move[1]))


def by_finger_drag(page, move):
    start, end = (centre(cell(page, square)) for square in move)
    browser = page.context.new_cdp_session(page)
    for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def by_keyboard(page, move):
    """Move on a board that is seen from White's or Red's side."""
    cell(page, move[0]).wait_for()
    tab_to(page, page.get_by_role("grid"))
    for square in move:
        here = page.locator(":focus").get_attribute("data-square")
        right, up = (ord(there) - ord(now) for there, now in zip(square, here, strict=True))
        for key, count in ("Right", right), ("Left", -right), ("Up", up), ("Down", -up):
            for _ in range(count):
                page.keyboard.press(f"Arrow{key}")
        page.keyboard.press("Enter")


def fill_in_new_game(page, side, level=5):
    """Start a game from the open dialog. At the usual level here, no move is questioned."""
    page.get_by_role("dialog").get_by_role("radio", name=side).check()
    page.get_by_role("slider", name="Level").fill(str(level))
    press(page, "Start")
    expect(page.locator(".stage")).to_contain_text(f"Level {level}".replace("-", "−"))
    expect(page.get_by_role("status")).to_contain_text(f"You play {side}")


def new_game(page, side, level=5):
    press(page, "New")
    fill_in_new_game(page, side, level)


def play_from(page, position, side, level=5):
    page.evaluate("location.hash = '#setup'")
    page.get_by_label("FEN").fill(position)
    page.keyboard.press("Enter")
    expect_fen(page, position)
    press(page, "Play from here")
    fill_in_new_game(page, side, level)
    expect_fen(page, position)


def paste(page, text):
    page.evaluate("location.hash = '#open'")
    page.get_by_role("textbox").fill(text)
    press(page, "Open")


def expect_accessible(page, axe):
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe)
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    serious = [
        {"rule": fault["id"], "nodes": [node["html"] for node in fault["nodes"][:3]]}
        for fault in found
        if fault["impact"] in {"serious", "critical"}
    ]
    assert not serious, json.dumps(serious, ensure_ascii=False, indent=1)
