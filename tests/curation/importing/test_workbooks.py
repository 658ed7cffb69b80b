"""Workbooks that are small on disk and would be huge in memory."""

import sys

import pytest

from tests.curation.importing.heavy_workbooks import (
    ods,
    ods_cell,
    ods_row,
    xls_with_a_cell_at,
    xlsx,
    xlsx_with_words_at,
)
from tests.curation.importing.test_word_list import read
from tiletell.curation.importing import workbooks
from tiletell.errors import Refusal

WORD = '<c t="s"><v>0</v></c>'
SPARSE = {
    "empty cells": xlsx(f"<row>{WORD}{'<c/>' * 100_000}</row>"),
    "the last row": xlsx_with_words_at("A1", "A1048576"),
    "an ods sheet filled with empty cells": ods(
        ods_row(ods_cell("苹果"), ods_cell(times=16_383)),
        ods_row(ods_cell(times=16_384), times=1_048_575),
    ),
}
HEAVY = {
    "a far cell in xlsx": xlsx_with_words_at("A1", "XFD6000"),
    "a far cell in xls": xls_with_a_cell_at(65_535, 255),
    "a repeated cell": ods(ods_row(ods_cell("苹果" * 1000, times=100), times=100)),
    "a long shared string": xlsx(f"<row>{WORD}</row>" * 9000, f"<si><t>{'词' * 30_000}</t></si>"),
}


@pytest.mark.parametrize("book", SPARSE.values(), ids=SPARSE)
def test_empty_cells_are_passed_over(book):
    found = read(book)
    assert (list(found.words), found.skipped) == (["苹果"], [])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
@pytest.mark.parametrize("book", HEAVY.values(), ids=HEAVY)
def test_a_workbook_that_needs_much_memory_is_refused_with_the_limit(book):
    with pytest.raises(Refusal, match="to open in 250 MB of memory"):
        read(book)


def test_a_small_file_may_not_unpack_to_as_much_as_a_large_one(monkeypatch):
    monkeypatch.setattr(workbooks, "_UNPACKED_MEGABYTES_OF_ANY_FILE", 1)
    with pytest.raises(Refusal, match="of this size may unpack to 2 MB"):
        read(xlsx(" " * 3_000_000))


def test_a_workbook_that_does_not_open_in_time_is_refused(monkeypatch):
    monkeypatch.setattr(workbooks, "LEAST_SECONDS", 0)
    with pytest.raises(Refusal, match="did not open in 0 seconds"):
        read(xlsx_with_words_at("A1"))
