import pytest
from support.network import Served

from noughts.store import Accounts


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
def ann(db):
    """An account of the host's."""
    Accounts(db).sign_up("Ann", "")
    return Accounts(db).named("Ann")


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
