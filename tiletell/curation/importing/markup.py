"""Removing HTML, Anki's sound tags and invisible characters from a cell."""

import html
import re

from tiletell.language.script.characters import is_chinese, usual_forms

_MAY_BE_MARKUP = re.compile(r"[<&\[]")
_RUBY_TEXT = re.compile(r"<rt\b[^<>]*>((?:[^<]|<(?!/?r[tu]))*+)(?:</rt>)?", re.IGNORECASE)
_MARKUP = re.compile(r"<rp>[^<>]*|</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")
_HUGE_REFERENCE = re.compile(r"&#[0-9]{20,}")  # `html.unescape` raises on thousands of digits.
_ENCLOSED_NUMBERS = re.compile("[\u2460-\u249b\u3220-\u3229\u2776-\u2793]")


def clean(text: str) -> str:
    """Also normalizes full-width forms, and puts ruby text in brackets after its character."""
    if text.isascii() and text.isprintable() and not _MAY_BE_MARKUP.search(text):
        return " ".join(text.split())
    text = _MARKUP.sub(" ", _RUBY_TEXT.sub(r"[\1]", text))
    text = html.unescape(_HUGE_REFERENCE.sub(" ", text))
    text = usual_forms(_ENCLOSED_NUMBERS.sub(" ", text))
    if not text.isprintable():
        text = "".join(
            each for each in text if each.isprintable() or each.isspace() or is_chinese(each)
        )
    return " ".join(text.split())
