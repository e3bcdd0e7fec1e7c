import shutil

import pytest
from support.network import Clients, Served


@pytest.fixture
def serve(home):
    servers = []

    def start(**limits):
        servers.append(Served(**limits))
        return servers[-1]

    yield start
    for server in servers:
        server.service.stop()


@pytest.fixture
def clients():
    clients = Clients()
    yield clients
    clients.close()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )
    if not program:
        pytest.skip("needs Chromium")
    offline = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=offline)


@pytest.fixture
def phone(browser):
    """Opens a page on a small touch screen. Any error in its console fails the test."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            errors.append(message.text)

    def open_page(url, **options):
        screen = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
        contexts.append(browser.new_context(**screen | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", errors.append)
        page.on("console", note)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
