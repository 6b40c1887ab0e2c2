import pytest

from tests.browser.phones import Handset, chromium
from tests.browser.stage import Stage


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def stage():
    served = Stage()
    yield served
    served.server.stop()


@pytest.fixture
def handsets(browser):
    """Makes phones, and fails the test if a page threw an error or broke its content policy."""
    made = []

    def make(port, **options):
        made.append(Handset(browser, port, **options))
        return made[-1]

    yield make
    for handset in made:
        handset.context.close()
    assert [error for handset in made for error in handset.errors] == []


@pytest.fixture
def phone(handsets, stage):
    return handsets(stage.port)
