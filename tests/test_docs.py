"""The docs' links lead somewhere, and what they say of the commands and formats is so."""

import re

import pytest
from click import Group

from tests.cli.running import lines, run
from tests.servers import ROOT
from tiletell import MIGRATIONS
from tiletell.cli.root import tiletell

COMMANDS, FORMATS = (
    (ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("commands.md", "formats.md")
)


def anchors(page):
    headings = re.findall("^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("page", sorted((ROOT / "docs").glob("*.md")), ids=lambda page: page.name)
def test_every_source_file_that_is_named_exists(page):
    folders = (ROOT / name for name in ("tiletell", "templates", "tests"))
    files = [path.as_posix() for folder in folders for path in folder.rglob("*.*")]
    for name in re.findall(r"`([a-z_/-]+\.(?:py|js|html|css))`", page.read_text("utf-8")):
        assert any(path.endswith(f"/{name}") for path in files), name


def test_every_command_and_flag_is_listed():
    def names(command):
        yield from (flag for option in command.params for flag in option.opts if "--" in flag)
        for name, inner in command.commands.items() if isinstance(command, Group) else ():
            if not inner.hidden:
                yield from (name, *names(inner))

    assert {name for name in names(tiletell) if name not in COMMANDS} == set()


def test_the_databases_version_is_the_latest_migrations():
    latest = max(path.name[:4] for path in (MIGRATIONS / "versions").glob("0*.py"))
    assert f"| `{latest}` |" in FORMATS


def test_the_example_of_a_classic_deal_scores():
    deal = re.search(r'\{"round".*?\}', FORMATS, re.DOTALL)[0]
    assert lines(run("classic", "score", "--json", "-", stdin=deal))[0]["scores"] == [2, 80, 0, 0]
