"""Shared by the curators' pages: the dictionary in the URL, paging, rendering and downloads."""

import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from itertools import chain
from typing import Any, NamedTuple, TypeVar, get_args

from flask import Blueprint, Response, abort, flash, g, render_template, request, url_for

from tiletell.curation.editions.contents import Contents
from tiletell.curation.editions.editing import Editor
from tiletell.curation.errors import EditConflict
from tiletell.curation.importing.word_list import ImportOptions
from tiletell.curation.spreadsheets import MEDIA_TYPES, Cell, Format, table_writer
from tiletell.errors import Refusal
from tiletell.storage.rows import DictionaryRow
from tiletell.storage.threads import on_thread
from tiletell.web.admin.authentication import curator_name
from tiletell.web.middleware.errors import explain, refuse
from tiletell.web.services import services

PAGE_SIZE = 50
MAX_PAGE = 10**6
_BYTES_SENT_AT_ONCE = 256 * 1024
_QUERY_NAMES = {"q", "filter", "class", "page", "text", "verdict", "upload", "with"}
_QUERY_NAMES |= set(ImportOptions._fields)

T = TypeVar("T")


def install(blueprint: Blueprint) -> None:
    blueprint.url_value_preprocessor(_pop_dictionary_id)
    blueprint.url_defaults(_add_dictionary_id)
    blueprint.before_request(_find_dictionary)
    blueprint.context_processor(
        lambda: {"explain": explain, "utc_time": _utc_time, "url_with": _url_with}
    )


def _pop_dictionary_id(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.dictionary_id = (values or {}).pop("dictionary", None)


def _add_dictionary_id(endpoint: str, values: dict[str, Any]) -> None:
    if g.get("dictionary_id") and not endpoint.startswith("admin.accounts."):
        values.setdefault("dictionary", g.dictionary_id)


def _find_dictionary() -> None:
    g.dictionary = g.dictionary_id and services().library.find(g.dictionary_id)


def _utc_time(at: float) -> datetime:
    return datetime.fromtimestamp(at, UTC)


def _url_with(endpoint: str | None, **changes: Any) -> str:
    """This page's URL with some query values changed. A reply to a POST passes `endpoint`."""
    query = {name: value for name, value in request.args.items() if name in _QUERY_NAMES}
    return url_for(
        endpoint or request.endpoint or "", **{**query, **(request.view_args or {}), **changes}
    )


def dictionary() -> DictionaryRow:
    row: DictionaryRow = g.dictionary
    return row


def current_draft() -> Contents:
    return services().library.draft(dictionary().id)


def editor() -> Editor:
    seen = request.form.get("seen", type=int)
    return Editor(services().library, dictionary().id, curator_name(), seen)


def one_of(choices: Any, value: str | None) -> Any:
    """`choices` is a Literal type."""
    return value if value in get_args(choices) else abort(400)


@contextmanager
def flashing_refusals() -> Iterator[None]:
    """For a form with only a button, where a redirect loses no typed text."""
    try:
        yield
    except Refusal as refusal:
        flash(explain(refusal), "fault")


def show(template: str, refusal: Refusal | None = None, /, **context: Any) -> Response:
    """With a refusal, the page shows its cause and has its HTTP status."""
    if "draft" in context:
        context["seen"] = _last_seen(context["draft"], refusal)
    page = render_template(f"admin/{template}.html", refusal=refusal, **context)
    return refuse(refusal, page) if refusal else Response(page)


def _last_seen(draft: Contents, refusal: Refusal | None) -> int:
    """A refused form keeps its old `seen`, unless a conflict has shown the newer version."""
    if refusal and refusal.cause in (EditConflict.EDITED_MEANWHILE, EditConflict.DRAFT_MOVED):
        return draft.number
    return request.form.get("seen", draft.number, type=int)


def page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), MAX_PAGE)


class Page(NamedTuple):
    rows: Sequence[Any]
    number: int
    has_next: bool
    total: int | None = None


def page_of(rows: Sequence[T]) -> Page:
    number = min(page_number(), max(1, -(-len(rows) // PAGE_SIZE)))
    end = number * PAGE_SIZE
    return Page(rows[end - PAGE_SIZE : end], number, end < len(rows), len(rows))


def download(content: bytes | Iterator[bytes], name: str, kind: Format) -> Response:
    headers: Mapping[str, str] = {"Content-Disposition": f"attachment; filename={name}.{kind}"}
    return Response(content, content_type=MEDIA_TYPES[kind], headers=headers)


def download_table(
    headings: Sequence[str], batches: Iterable[Iterable[Sequence[Cell]]], name: str, kind: Format
) -> Response:
    """For a table of any size. Batches are taken here, and their rows are made on a thread.

    It goes through a temporary file, so that a failure gives an error and not part of a table.
    """
    with ExitStack() as stack:
        file = stack.enter_context(tempfile.TemporaryFile())
        writer = on_thread(table_writer, file, kind)
        try:
            for rows in chain([[headings]], batches):
                on_thread(writer.add, rows)
        finally:
            on_thread(writer.finish)  # It also deletes openpyxl's own temporary file.
        size = file.tell()
        file.seek(0)
        response = download(
            iter(lambda: on_thread(file.read, _BYTES_SENT_AT_ONCE), b""), name, kind
        )
        response.content_length = size
        response.call_on_close(stack.pop_all().close)
        return response
