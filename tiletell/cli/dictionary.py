from typing import BinaryIO

import click

from tiletell.cli.database import open_library
from tiletell.cli.json_output import echo_json, json_option
from tiletell.curation.editions.editing import Editor
from tiletell.curation.editions.exports import export as write_export
from tiletell.curation.errors import UnreadableFile
from tiletell.curation.importing.formats import FORMATS
from tiletell.curation.importing.preview import Preview, preview
from tiletell.curation.importing.reading import Choices, WordList, read_word_list
from tiletell.curation.importing.tables import MAX_MEGABYTES
from tiletell.errors import Refusal
from tiletell.language.script.decoding import CODECS
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY

CURATOR = "command line"
SKIPPED_SHOWN = 20

chosen_option = click.option(
    "--dictionary", "chosen", metavar="ID", default=STANDARD_DICTIONARY, show_default=True
)


@click.group()
def dictionary() -> None:
    """Import, export and list dictionaries."""


@dictionary.command("import")
@json_option
@chosen_option
@click.option("--dry-run", is_flag=True, help="Only show what would be imported.")
@click.option("--publish", is_flag=True, help="Publish the draft afterwards.")
@click.option("--format", "kind", type=click.Choice(FORMATS), help="Found unaided if left out.")
@click.option("--encoding", type=click.Choice(list(CODECS), case_sensitive=False))
@click.option("--column", type=click.IntRange(min=0), help="Of the words, from 1; 0 for all.")
@click.argument("file", type=click.File("rb"))
def import_file(
    as_json: bool,
    chosen: str,
    dry_run: bool,
    publish: bool,
    kind: str | None,
    encoding: str | None,
    column: int | None,
    file: BinaryIO,
) -> None:
    """Add a word list to a dictionary's draft, or replace the draft with an export."""
    data = file.read(MAX_MEGABYTES * 10**6 + 1)
    with open_library() as library:
        editor = Editor(library, library.find(chosen).id, CURATOR)
        found = read_word_list(data, editor.classes, Choices(kind, encoding, column))
        shown = preview(found, library.draft(chosen), library.built_in)
        ending = "Nothing was changed."
        if shown.entries and not dry_run:
            editor.apply(shown.wanted({}, editor.classes), "import")
            ending = "The draft is not published yet."
            if publish:
                ending = f"Edition {library.publish(chosen, '', CURATOR)} is live."
    if as_json:
        echo_json(_as_json(found, shown))
    else:
        click.echo(_describe(found, shown, ending))
    if not shown.entries:
        raise Refusal(UnreadableFile.NO_WORDS)


def _as_json(found: WordList, shown: Preview) -> object:
    new = set(shown.new)
    entries = [
        {
            "text": one.text,
            "section": one.section,
            "details": one.details,
            "pinyin": one.pinyin,
            "gloss": one.gloss,
            "new": one in new,
        }
        for one in shown.entries
    ]
    skipped = [{"line": line, "reason": str(reason)} for line, reason in found.skipped]
    return {
        "format": found.format,
        "encoding": found.encoding,
        "entries": entries,
        "skipped": skipped,
    }


def _describe(found: WordList, shown: Preview, ending: str) -> str:
    encoding = f" in {found.encoding}" if found.encoding else ""
    lines = [
        f"Read as {found.format}{encoding}: "
        f"{len(shown.new)} new, {len(shown.entries) - len(shown.new)} already there, "
        f"{len(shown.removed)} removed, {len(found.skipped)} skipped. {ending}",
        *(f"  line {line}: {reason}" for line, reason in found.skipped[:SKIPPED_SHOWN]),
    ]
    return "\n".join(lines)


@dictionary.command()
@chosen_option
@click.option("--live", is_flag=True, help="Export the live edition instead of the draft.")
@click.argument("file", type=click.File("wb", atomic=True), default="-")
def export(chosen: str, live: bool, file: BinaryIO) -> None:
    """Write a whole dictionary to FILE: xlsx if its name says so, and otherwise CSV."""
    with open_library() as library:
        edition = library.live(chosen)
        contents = library.contents(edition) if live else library.draft(chosen)
    is_workbook = str(getattr(file, "name", "")).lower().endswith(".xlsx")
    file.write(write_export(contents, "xlsx" if is_workbook else "csv"))


@dictionary.command("list")
def list_dictionaries() -> None:
    """Print each dictionary's id, name and live edition."""
    with open_library() as library:
        for row in library.dictionaries():
            click.echo(f"{row.id}\t{row.name}\tedition {library.live(row.id).number}")
