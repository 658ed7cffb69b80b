"""The rules pages are `docs/rules`, with the word game's examples drawn as tiles."""

import re
from functools import cache, partial
from itertools import count

from markdown_it import MarkdownIt
from markupsafe import Markup

from tiletell import RULES
from tiletell.language.script.traditional import in_traditional
from tiletell.web.middleware.translation import TRADITIONAL


@cache
def rules_html(game: str, language: str, script: str) -> Markup:
    source = (RULES / f"{game}.{language}.md").read_text(encoding="utf-8")
    if script == TRADITIONAL:
        source = in_traditional(source)
    # A line break shows as a space, which Chinese does not put between sentences.
    source = re.sub(r"(?<=[。，；：！？])\n *(?=[\w`“]|\*\*)(?!\d+\.)", "", source)
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(source)
    numbers = count(1)
    html = re.sub("<h2>", lambda _: f'<h2 id="section-{next(numbers)}">', html)
    return Markup(re.sub(r"<code>([\u4e00-\u9fff]+)</code>", partial(_as_tiles, script), html))


def contents(rules: Markup) -> list[tuple[str, Markup]]:
    """Each section's id and heading."""
    return [(key, Markup(title)) for key, title in re.findall('<h2 id="(.*?)">(.*?)</h2>', rules)]


def _as_tiles(script: str, example: re.Match[str]) -> str:
    tiles = "".join(f'<span class="tile">{character}</span>' for character in example[1])
    return f'<span class="tiles" lang="{script}">{tiles}</span>'
