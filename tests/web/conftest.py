import pytest

from tests.web.curators import PASSWORD, Browser


@pytest.fixture
def curator(site):
    browser = Browser(site)
    browser.send(
        f"/admin/join/{site.services.curators.first_token()}", name="First", password=PASSWORD
    )
    return browser
