"""Finding a file's encoding: the one that reads it as the commonest Chinese."""

import codecs
import math
import re
from functools import cache

from tiletell.curation.causes import Unreadable
from tiletell.language.characters import is_chinese, simplified_forms
from tiletell.language.lattice import jieba_words
from tiletell.refusals import Refusal

# By the name that people know. GB18030 contains GBK and GB2312; Windows' Big5 is cp950.
CODECS = {
    "utf-8": "utf-8-sig",
    "utf-16": "utf-16",
    "utf-16-le": "utf-16-le",
    "utf-16-be": "utf-16-be",
    "utf-32": "utf-32",
    "gb18030": "gb18030",
    "big5": "cp950",
}
DAMAGED = "\ufffd"

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAMPLE_BYTES = 200_000
_SAMPLE_CHARACTERS = 2000
_LEAST_SCORE = 2


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text and its encoding. Bytes that are damaged spoil only their own line."""
    encoding = encoding or _detect(data[:_SAMPLE_BYTES], data)
    try:
        text = data.decode(CODECS[encoding], errors="replace")
    except UnicodeError:
        raise Refusal(Unreadable.WRONG_ENCODING, encoding=encoding) from None
    return text.removeprefix("\ufeff"), encoding


def _detect(sample: bytes, data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if sample.startswith(mark):
            return encoding
    if _is_utf8(data):
        return "utf-8"
    if sample.isascii() and b"\0" not in sample:
        sample = data.lstrip(bytes(range(128)))[:_SAMPLE_BYTES]
    candidates = ("utf-8", "gb18030", "big5", "utf-16-le", "utf-16-be")
    scores = {name: _score(sample.decode(CODECS[name], errors="replace")) for name in candidates}
    best = max(scores, key=scores.__getitem__)
    if scores[best] < _LEAST_SCORE:
        raise Refusal(Unreadable.UNKNOWN_ENCODING)
    return best


def _is_utf8(data: bytes) -> bool:
    """A short GBK text can be valid UTF-8 by chance, but never valid UTF-8 Chinese."""
    try:
        text = data.decode()
    except UnicodeDecodeError:
        return False
    return "\0" not in text and (text.isascii() or bool(re.search("[\u3400-\U0003ffff]", text)))


def _score(text: str) -> float:
    unusual = re.findall(r"[^\t\n\r -~]", text)[:_SAMPLE_CHARACTERS]
    return sum(map(_commonness, unusual)) / len(unusual) if unusual else 0


@cache
def _commonness(character: str) -> float:
    if is_chinese(character):
        count = max(jieba_words().counts.get(form, 0) for form in simplified_forms(character))
        return math.log1p(count)
    is_expected = re.match("[\u3000-\u303f\uff01-\uff5e“”‘’·à-ǜ]", character)
    return 5 if is_expected else -5
