import pytest

from tiletell.curation.editions.editing import Editor


@pytest.fixture
def library(site):
    return site.library


@pytest.fixture
def editor(library):
    return Editor(library, "standard", "First")
