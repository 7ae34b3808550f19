"""What only the static site does."""

import subprocess

import pytest
from playwright.sync_api import expect

import pages

# Sends each step's commands to a new engine, and waits for a line that matches its pattern.
CONVERSE = """async ([game, steps]) => {
  const engine = new Worker("engine.js", {type: "module", name: game});
  const said = [];
  for (const [commands, last] of steps) {
    await new Promise((resolve) => {
      engine.onmessage = ({data}) => said.push(data) && data.match(last) && resolve();
      engine.postMessage(commands);
    });
  }
  engine.terminate();
  return said;
}"""


@pytest.fixture
def converse(visit, site_server, game):
    page = visit(f"{site_server.address}example.html")
    expect(page.locator("pre")).to_contain_text("bestmove")
    return lambda *steps: page.evaluate(CONVERSE, [game, steps])


def test_the_bench_counts_are_the_native_ones(converse, program):
    native = subprocess.run(
        [program], input="bench 7\n", capture_output=True, text=True, check=True
    ).stdout.splitlines()
    said = converse(("bench 7", "nps$"))
    assert len(said) > 5
    assert said[:-1] == native[:-1]


def test_the_worker_obeys_the_protocols(converse, game, sample):
    greeting = "uci" if game == "chess" else "ucci"
    option = "name MultiPV value 2" if game == "chess" else "usebook false"
    said = converse(
        (greeting, f"^{greeting}ok"),
        (f"setoption {option}\nposition startpos moves {''.join(sample.first_move)}\nd", "^Key"),
        ("go infinite", "^info depth 5 "),
        ("isready", "^readyok"),
        ("stop\nd", "^Key"),
        ("go ponder depth 3\nisready", "^readyok"),
        ("ponderhit", "^bestmove"),
        ("go infinite\nstop", "^bestmove"),
        ("position startpos\ngo depth 3", "^bestmove"),
    )
    answers = [line for line in said if line.startswith(("bestmove", "readyok", f"{greeting}ok"))]
    kinds = [f"{greeting}ok", "readyok", "bestmove", "readyok", *["bestmove"] * 3]
    assert [line.split()[0] for line in answers] == kinds
    # The engine that takes the stopped one's place has its position and its options.
    keys = [line for line in said if line.startswith("Key")]
    assert keys[0] == keys[1]
    assert game != "chess" or " multipv 2 " in said[-2]


def test_it_works_offline_after_the_first_visit(visit, site_server, game, sample):
    other = {"chess": "xiangqi", "xiangqi": "chess"}[game]
    page = visit(f"{site_server.address}?game={other}")
    page.wait_for_function("navigator.serviceWorker.controller")
    site_server.shutdown()
    site_server.server_close()
    page.get_by_role("link", name=game).click()
    expect(page).to_have_title(f"Twinrook · {game.title()}")
    pages.new_game(page, sample.first_side)
    pages.by_click(page, sample.first_move)
    pages.expect_plies(page, 2)
