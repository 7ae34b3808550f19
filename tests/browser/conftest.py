"""Chromium, both hosts and the reports. `.ci/web` runs these tests."""

import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from pages import DESKTOP
from samples import SAMPLES, two_games

# Nothing here is timed: this only bounds the wait for a failure, on a busy machine.
PATIENCE_MILLISECONDS = 90_000
expect.set_options(timeout=PATIENCE_MILLISECONDS)


def pytest_addoption(parser):
    parser.addoption("--binaries", type=Path, required=True, help="the built programs' folder")
    parser.addoption("--site", type=Path, required=True, help="the built static site")
    parser.addoption("--axe", type=Path, required=True, help="axe-core's axe.min.js")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )


@pytest.fixture(scope="session")
def axe(pytestconfig):
    return pytestconfig.getoption("axe").read_text(encoding="utf-8")


@pytest.fixture(scope="session", params=SAMPLES)
def game(request):
    return request.param


@pytest.fixture(scope="session")
def sample(game):
    return SAMPLES[game]


@pytest.fixture(scope="session")
def program(pytestconfig, game):
    return pytestconfig.getoption("binaries").resolve() / f"twinrook-{game}"


@pytest.fixture
def visit(browser):
    """Open an address in a browser without a past. Any error in a script fails the test."""
    contexts, errors = [], []

    def visit(address, viewport=DESKTOP, **options):
        contexts.append(browser.new_context(viewport=viewport, reduced_motion="reduce", **options))
        contexts[-1].set_default_timeout(PATIENCE_MILLISECONDS)
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        page = contexts[-1].new_page()
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def serve(program, tmp_path):
    """Start a local server in the test's folder, and return its process and its address."""
    servers = []

    def serve():
        command = [program, "play", "--web", "--no-open", "--port", "0"]
        servers.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path))
        return servers[-1], servers[-1].stdout.readline().strip()

    yield serve
    for server in servers:
        server.kill()
        server.communicate()


class QuietHandler(SimpleHTTPRequestHandler):
    """Serves files, without a line for each."""

    def log_message(self, *_):
        """Print nothing."""


@pytest.fixture
def site_server(pytestconfig):
    """Serve the static site from a folder below the root, as GitHub Pages does."""
    site = pytestconfig.getoption("site").resolve()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site.parent)) as it:
        threading.Thread(target=it.serve_forever, args=[0.05], daemon=True).start()
        it.address = f"http://127.0.0.1:{it.server_port}/{site.name}/"
        yield it
        it.shutdown()


@pytest.fixture(params=["server", "site"])
def address(request, game, serve):
    """Give the page's address on each host."""
    if request.param == "server":
        return serve()[1]
    return f"{request.getfixturevalue('site_server').address}?game={game}"


@pytest.fixture(scope="session")
def report(program, game, tmp_path_factory):
    path = tmp_path_factory.mktemp(game) / "report.html"
    command = [program, "analyse", "-", "--nodes", "3000", "--html", path]
    subprocess.run(command, input=two_games(game).encode(), capture_output=True, check=True)
    return path
