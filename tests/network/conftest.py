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
    """Opens the page on a `Phone`. Any error in its console fails the test."""
    from support.phones import Phone

    phones = []

    def open_page(url, **options):
        phones.append(Phone(browser, url, **options))
        return phones[-1]

    yield open_page
    for each in phones:
        each.close()
    assert [error for each in phones for error in each.errors] == []
