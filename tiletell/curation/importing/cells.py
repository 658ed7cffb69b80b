"""Finding the words in one cell or line."""

import html
import re
import unicodedata
from collections.abc import Iterator

from tiletell.curation.causes import Skip
from tiletell.curation.importing.decoding import DAMAGED
from tiletell.language.characters import is_chinese
from tiletell.language.words import LONGEST
from tiletell.refusals import Refusal

HAN = "\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0003ffff"
LONGEST_CELL = 20_000

_PLAIN_WORD = re.compile(f"[\u4e00-\u9fa5]{{1,{LONGEST}}}")
_HAS_CHINESE = re.compile(f"[{HAN}]")
_MAY_BE_MARKUP = re.compile(r"[<&\[]")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")
_ENCLOSED_NUMBERS = re.compile("[\u2460-\u249b\u3220-\u3229\u2776-\u2793]")
_NUMBERING = re.compile(
    r"^\W*(?:\d{1,7}[.、):\s]+|[一二三四五六七八九十]{1,3}[.、)]\s*(?=\S[^、]*$))"
)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】")
_BETWEEN_WORDS = re.compile(r"[、,;/|~]|\.{3,}")
_AROUND = re.compile(r"^[\W_]+|[\W_]+$")


def has_chinese(text: str) -> bool:
    return _HAS_CHINESE.search(text) is not None


def clean(cell: str) -> str:
    """Without markup, invisible marks and full-width forms."""
    if cell.isascii() and cell.isprintable() and not _MAY_BE_MARKUP.search(cell):
        return " ".join(cell[:LONGEST_CELL].split())
    text = _ENCLOSED_NUMBERS.sub(" ", html.unescape(_MARKUP.sub(" ", cell[:LONGEST_CELL])))
    text = unicodedata.normalize("NFKC", text)
    if not text.isprintable():
        text = "".join(
            each for each in text if each.isprintable() or each.isspace() or is_chinese(each)
        )
    return " ".join(re.sub("[\ufe00-\ufe0f]", "", text).split())


def words_in_cell(cell: str) -> list[str | Refusal]:
    """A table's cell holds one word, or alternatives with a separator between them."""
    if _PLAIN_WORD.fullmatch(cell):
        return [cell]
    text = _without_asides(_NUMBERING.sub("", clean(cell)))
    pieces = [piece for piece in re.split(r"[、/|~]|\.{3,}", text) if has_chinese(piece)]
    return [whole_word(piece) for piece in pieces] or [_nothing(cell)]


def words_in_line(line: str) -> list[str | Refusal]:
    """A list's line holds words with any separator between, and perhaps pinyin or a gloss."""
    if _PLAIN_WORD.fullmatch(line):
        return [line]
    text = _without_asides(_NUMBERING.sub("", clean(line)))
    head, _, explanation = text.partition(":")
    # After a word a colon brings its definition; after a heading (第一课:), the words.
    if not has_chinese(head) or _is_heading(head):
        head = explanation or head
    return list(_pieces(head)) or [_nothing(line)]


def _is_heading(text: str) -> bool:
    return re.search("(第.+[课组周]|.+单元|生词|.+(词语|单词|词汇))$", text.strip()) is not None


def _pieces(text: str) -> Iterator[str | Refusal]:
    for part in _BETWEEN_WORDS.split(text):
        tokens = [token for token in part.split() if has_chinese(token)]
        yield from map(whole_word, tokens)


def gloss_in_line(line: str) -> str:
    """Whatever English follows the line's word."""
    rest = re.split(f"[{HAN}]", clean(line))[-1]
    tokens = [token for token in rest.split() if token.isascii() and re.search("[A-Za-z]", token)]
    return " ".join(token for token in tokens if not re.search(r"[a-z][1-5]", token)).strip(
        "-:=()[] "
    )


def _without_asides(text: str) -> str:
    """爱[愛] and 苹果(píngguǒ) lose what is bracketed, unless that is all there is."""
    kept = _ASIDE.sub("", text)
    return kept if has_chinese(kept) else text


def whole_word(piece: str) -> str | Refusal:
    if DAMAGED in piece:
        return Refusal(Skip.DAMAGED)
    shown = _AROUND.sub("", piece)
    text = "".join(each for each in shown if unicodedata.category(each)[0] not in "PZ")
    if not has_chinese(text):
        return Refusal(Skip.NO_CHINESE)
    if not all(map(is_chinese, text)):
        return Refusal(Skip.MIXED, text=shown[:30])
    return text if len(text) <= LONGEST else Refusal(Skip.LONG, text=f"{text[:LONGEST]}…")


def _nothing(text: str) -> Refusal:
    return Refusal(Skip.DAMAGED if DAMAGED in text else Skip.NO_CHINESE)
