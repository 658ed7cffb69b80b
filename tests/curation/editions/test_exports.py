import csv
import io
from itertools import islice

import pytest
from openpyxl import load_workbook

from tests.cli.running import lines, run
from tiletell.curation.editions.entries import Entry
from tiletell.curation.editions.exports import export
from tiletell.curation.importing.preview import preview
from tiletell.curation.importing.word_list import ImportOptions, read_word_list
from tiletell.curation.spreadsheets import write_table
from tiletell.errors import Refusal

AWKWARD = [
    "=1+1",
    "+x",
    "-x",
    "@SUM(A1)",
    "'quoted",
    "007",
    "1/2",
    "TRUE",
    'a, "b"; c',
    "#N/A",
    "a | b",
]


@pytest.fixture
def draft(library, editor):
    for character, gloss in zip("甲乙丙丁戊己庚辛壬癸子", AWKWARD, strict=True):
        editor.save(Entry("word", f"{character}等", "idea", gloss=gloss), was=None)
    editor.remove("word", ["熊猫"])
    editor.save(
        Entry("pattern", "Mine", "# Why\nnatural phrase = 最 好 吃\nyes 最好吃\nno 吃最好最"), None
    )
    return library.draft("standard")


def import_into_a_new_dictionary(library, editor, data):
    chosen = library.create("Copy", "standard", "First").id
    found = read_word_list(data, editor.classes, ImportOptions())
    wanted = preview(found, library.draft(chosen), library.built_in).wanted({}, editor.classes)
    library.change(chosen, wanted, "import", "First")
    return library.draft(chosen)


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def saved_again(data, delimiter, encoding):
    """As Excel saves it: another separator or encoding, no BOM, and an empty row at the end."""
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=delimiter).writerows([*rows_of(data), [""] * 5])
    return text.getvalue().encode(encoding)


@pytest.mark.parametrize(
    "file",
    [
        lambda draft: export(draft, "csv"),
        lambda draft: export(draft, "xlsx"),
        lambda draft: saved_again(export(draft, "csv"), ",", "gb18030"),
        lambda draft: saved_again(export(draft, "csv"), ";", "utf-8"),
        lambda draft: saved_again(export(draft, "csv"), "\t", "utf-16"),
    ],
    ids=["csv", "xlsx", "Chinese Excel", "German Excel", "Unicode text"],
)
def test_an_export_imports_back_identically(library, editor, draft, file):
    assert set(import_into_a_new_dictionary(library, editor, file(draft))) == set(draft)


def test_no_cell_can_run_as_a_formula():
    rows = [[text] for text in ("=1+1", " =1+1", "\t=1", "+1", "-1", "@x", "＝1", "\x00=1")]
    written = write_table(rows, "csv")
    assert written.startswith(b"\xef\xbb\xbf")
    assert {cell[0] for [cell] in rows_of(written)} == {"'"}
    sheet = load_workbook(io.BytesIO(write_table(rows, "xlsx"))).active
    assert {cell.data_type for [cell] in sheet.iter_rows()} == {"s"}


def resaved(text, reorder):
    return write_table(reorder(rows_of(text.encode())), "csv").decode()


def test_an_edited_exports_new_rows_are_simplified(library, editor):
    added = "word,乾旱,event\nword,⻋胎,thing\nblocked,牠們\n"
    data = export(library.draft("standard"), "csv") + added.encode()
    draft = import_into_a_new_dictionary(library, editor, data)
    changed = draft.differences_from(library.draft("standard"))
    assert set(changed) == {("word", "干旱"), ("word", "车胎"), ("blocked", "它们")}


def test_an_old_export_keeps_two_spellings_that_it_told_apart(library, editor):
    data = export(library.draft("standard"), "csv") + "word,乾旱,event\nword,干旱,idea\n".encode()
    words = import_into_a_new_dictionary(library, editor, data).entries["word"]
    assert (words["乾旱"].details, words["干旱"].details) == ("event", "idea")


def test_csv_guards_only_text_that_a_spreadsheet_would_change():
    changed, safe = ["23456", "2E345", "MAR23", "1/2", "3 pm", "1月2日"], ["ACH3Q", "No 1 fan"]
    written = rows_of(write_table([changed + safe], "csv"))
    assert written == [[f"'{text}" for text in changed] + safe]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (
            lambda text: text.replace("word,猫,pet", "word,猫,bet"),
            r"Line \d+ .*“bet” is not a class",
        ),
        (lambda text: text.replace("dictionary-1", "dictionary-2"), "newer release"),
        (lambda text: "".join(islice(text.splitlines(True), 500)), "A tile set needs"),
        (lambda text: resaved(text, sorted), r"header of this export has moved to line \d+"),
        (lambda text: resaved(text, reversed), "header of this export has moved"),
        (lambda text: text + "word,猫,food\n", r"Lines \d+ and \d+ .* both hold “猫”"),
        (lambda text: text + "word,貓,food\n", "both hold “猫”"),
    ],
    ids=["a bad row", "newer", "cut short", "sorted", "upside down", "repeated", "traditional"],
)
def test_a_damaged_export_changes_nothing(library, editor, damage, cause):
    text = damage(export(library.draft("standard"), "csv").decode())
    with pytest.raises(Refusal, match=cause):
        import_into_a_new_dictionary(library, editor, text.encode())
    assert [
        library.draft(row.id).differences_from(library.draft("standard"))
        for row in library.dictionaries()
    ] == [{}, {}]


@pytest.fixture
def command_line(monkeypatch, tmp_path):
    monkeypatch.setenv("TILETELL_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("TILETELL_DATABASE_URL", raising=False)


@pytest.mark.usefixtures("command_line")
def test_the_command_previews_imports_publishes_and_exports(tmp_path):
    typed = "猫\n榴槤\n榴梿\nT恤\n"
    for arguments in (["--dry-run"], ["--publish"]):
        [report] = lines(run("dictionary", "import", "-", "--json", *arguments, stdin=typed))
        assert [(one["text"], one["new"]) for one in report["entries"]] == [
            ("猫", False),
            ("榴梿", True),
        ]
        assert (report["format"], report["encoding"], report["skipped"][0]["line"]) == (
            "list",
            "utf-8",
            4,
        )
    [verdict] = lines(run("judge", "--json", "--dictionary", "standard", "没有这种榴梿"))
    assert verdict["grade"] == "natural"
    run("dictionary", "export", tmp_path / "all.xlsx")
    assert "0 new" in run("dictionary", "import", tmp_path / "all.xlsx").stdout


@pytest.mark.usefixtures("command_line")
def test_the_command_says_that_a_file_is_empty():
    result = run("dictionary", "import", "-", stdin=b"")
    assert (result.exit_code, "The file is empty" in result.stderr) == (1, True)


@pytest.mark.usefixtures("command_line")
def test_the_command_manages_curators():
    for name in ("First", "Second"):
        assert run("admin", "add", name, stdin="correct horse\n" * 2).exit_code == 0
    assert "is taken" in run("admin", "add", "first", "--password", "correct horse").stderr
    assert "10 to 200" in run("admin", "reset", "First", "--password", "short").stderr
    run("admin", "remove", "First")
    assert "last curator" in run("admin", "remove", "Second").stderr
    assert run("admin", "list").stdout == "Second\n"
