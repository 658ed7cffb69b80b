"""Uploads that the server cannot keep."""

import tempfile
from contextlib import contextmanager

import pytest

from tests.lessons.classroom import text_of
from tests.web.curators import STANDARD
from tiletell.web.admin import authentication

resource = pytest.importorskip("resource")

SPACE = 5_000_000
TOO_MUCH = "榴莲" + " " * SPACE


@contextmanager
def little_space():
    """A write that would make any file larger than `SPACE` fails, after a part is written."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (SPACE, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize(
    "form",
    [{"pasted": TOO_MUCH}, {"files": {"file": ("words.txt", TOO_MUCH.encode())}}],
    ids=["while it is saved", "while the form is parsed"],
)
def test_an_upload_that_fills_the_disk_is_explained_and_leaves_no_file(site, curator, form):
    earlier = curator.send(f"{STANDARD}/import", pasted="豪爽").url
    with little_space():
        refused = curator.send(f"{STANDARD}/import", **form)
    assert refused.status_code == 507
    assert "The server's disk is full" in text_of(refused)
    kept = [path.name for path in site.services.uploads.folder.iterdir()]
    assert kept == [earlier.path.rpartition("/")[2]]
    assert "豪爽" in curator.page(earlier).text


def test_a_disk_with_no_space_for_a_temporary_file_is_explained(curator, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", None)
    monkeypatch.setattr(tempfile, "_candidate_tempdir_list", list)
    refused = curator.send(f"{STANDARD}/import", files={"file": ("words.txt", b" " * 600_000)})
    assert refused.status_code == 507


def test_too_much_pasted_text_is_refused_with_its_own_limit(curator, monkeypatch):
    monkeypatch.setattr(authentication, "MAX_FORM_BYTES", 1000)
    refused = curator.send(f"{STANDARD}/import", files={"file": ("", b"")}, pasted="词" * 1000)
    assert refused.status_code == 413
    assert "Pasted text may be 20 MB at most" in text_of(refused)
