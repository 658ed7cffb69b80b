"""Showing simplified text in traditional characters, in Taiwan's forms."""

from functools import cache, lru_cache

from tiletell.language.script.characters import converter

# What OpenCC gets wrong in this game's own texts.
_MISCONVERTED = {
    "專案": "項目",
    "杠": "槓",
    "“準”": "“准”",
    "全準": "全准",
    "準或駁": "准或駁",
    "隻差": "只差",
    "明瞭": "明了",
    "釋出": "發布",
    "遮蔽": "封鎖",
    "回車": " Enter 鍵",
}


def in_traditional(prose: str) -> str:
    """The game's own text, with the words that Taiwan uses."""
    converted = converter("s2twp").convert(prose)
    for wrong, right in _MISCONVERTED.items():
        converted = converted.replace(wrong, right)
    return converted


@lru_cache(maxsize=4096)
def traditional_phrase(phrase: str) -> str:
    """The same words, each character in the form that its word needs: 頭髮, but 發現."""
    return converter("s2tw").convert(phrase)


@cache
def traditional_forms() -> dict[str, str]:
    """For each common character that differs, the form that it most often takes."""
    codes = (bytes((row, cell)) for row in range(0xB0, 0xF8) for cell in range(0xA1, 0xFF))
    common = filter(None, (code.decode("gb2312", errors="ignore") for code in codes))
    forms = {character: converter("s2tw").convert(character) for character in common}
    return {character: form for character, form in forms.items() if form != character}
