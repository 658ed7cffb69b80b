"""Turning a file's bytes into text."""

import chardet

DAMAGED = "\ufffd"

# Python's codecs, by the names that people know. GB18030 contains GBK and GB2312.
CODECS = {
    "utf-8": "utf-8",
    "utf-16": "utf-16",
    "utf-16-le": "utf-16-le",
    "utf-16-be": "utf-16-be",
    "utf-32": "utf-32",
    "gb18030": "gb18030",
    "big5": "big5hkscs",
}
_NAMES = {codec: name for name, codec in CODECS.items()} | {"utf-8-sig": "utf-8"}


def decode(data: bytes, encoding: str | None = None, errors: str = "replace") -> tuple[str, str]:
    """The text and its encoding, which is found unless it is given. Raises UnicodeError."""
    if encoding is None:
        found = chardet.detect(
            data, include_encodings=_NAMES, no_match_encoding="utf-8", compat_names=False
        )
        if found["encoding"] is None:
            raise UnicodeError("not text")
        encoding = _NAMES[found["encoding"]]
    return data.decode(CODECS[encoding], errors).removeprefix("\ufeff"), encoding
