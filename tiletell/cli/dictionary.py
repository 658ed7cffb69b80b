from typing import BinaryIO

import click

from tiletell.cli.database import open_library
from tiletell.cli.json_output import echo_json, json_option
from tiletell.curation.editions.editing import Editor
from tiletell.curation.editions.exports import export as write_export
from tiletell.curation.errors import UnreadableFile
from tiletell.curation.importing.csv_rows import MAX_MEGABYTES
from tiletell.curation.importing.preview import Preview, preview
from tiletell.curation.importing.text_formats import FORMATS
from tiletell.curation.importing.word_list import ImportOptions, WordList, read_word_list
from tiletell.errors import Refusal
from tiletell.language.script.decoding import CODECS
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY

CURATOR = "command line"
SKIPPED_SHOWN = 20

dictionary_id_option = click.option(
    "--dictionary", "dictionary_id", metavar="ID", default=STANDARD_DICTIONARY, show_default=True
)


@click.group()
def dictionary() -> None:
    """Import, export and list dictionaries."""


@dictionary.command("import")
@json_option
@dictionary_id_option
@click.option("--dry-run", is_flag=True, help="Only show what would be imported.")
@click.option("--publish", is_flag=True, help="Publish the draft afterwards.")
@click.option("--format", "kind", type=click.Choice(FORMATS), help="Found unaided if left out.")
@click.option("--encoding", type=click.Choice(list(CODECS), case_sensitive=False))
@click.option("--column", type=click.IntRange(min=0), help="Of the words, from 1; 0 for all.")
@click.argument("file", type=click.File("rb"))
def import_file(
    as_json: bool,
    dictionary_id: str,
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
        editor = Editor(library, library.find(dictionary_id).id, CURATOR)
        word_list = read_word_list(data, editor.classes, ImportOptions(kind, encoding, column))
        changes = preview(word_list, library.draft(dictionary_id), library.built_in)
        ending = "Nothing was changed."
        if changes.entries and not dry_run:
            editor.apply(changes.wanted({}, editor.classes), "import")
            ending = "The draft is not published yet."
            if publish:
                ending = f"Edition {library.publish(dictionary_id, '', CURATOR)} is live."
    if as_json:
        echo_json(_as_json(word_list, changes))
    else:
        click.echo(_describe(word_list, changes, ending))
    if not changes.entries:
        raise Refusal(UnreadableFile.NO_WORDS)


def _as_json(word_list: WordList, changes: Preview) -> object:
    new = set(changes.new)
    entries = [
        {
            "text": one.text,
            "section": one.section,
            "details": one.details,
            "pinyin": one.pinyin,
            "gloss": one.gloss,
            "new": one in new,
        }
        for one in changes.entries
    ]
    skipped = [{"line": line, "reason": str(reason)} for line, reason in word_list.skipped]
    return {
        "format": word_list.format,
        "encoding": word_list.encoding,
        "entries": entries,
        "skipped": skipped,
    }


def _describe(word_list: WordList, changes: Preview, ending: str) -> str:
    encoding = f" in {word_list.encoding}" if word_list.encoding else ""
    lines = [
        f"Read as {word_list.format}{encoding}: "
        f"{len(changes.new)} new, {len(changes.entries) - len(changes.new)} already there, "
        f"{len(changes.removed)} removed, {len(word_list.skipped)} skipped. {ending}",
        *(f"  line {line}: {reason}" for line, reason in word_list.skipped[:SKIPPED_SHOWN]),
    ]
    return "\n".join(lines)


@dictionary.command()
@dictionary_id_option
@click.option("--live", is_flag=True, help="Export the live edition instead of the draft.")
@click.argument("file", type=click.File("wb", atomic=True), default="-")
def export(dictionary_id: str, live: bool, file: BinaryIO) -> None:
    """Write a whole dictionary to FILE: xlsx if its name says so, and otherwise CSV."""
    with open_library() as library:
        edition = library.live(dictionary_id)
        contents = library.contents(edition) if live else library.draft(dictionary_id)
    is_workbook = str(getattr(file, "name", "")).lower().endswith(".xlsx")
    file.write(write_export(contents, "xlsx" if is_workbook else "csv"))


@dictionary.command("list")
def list_dictionaries() -> None:
    """Print each dictionary's id, name and live edition."""
    with open_library() as library:
        for row in library.dictionaries():
            click.echo(f"{row.id}\t{row.name}\tedition {library.live(row.id).number}")
