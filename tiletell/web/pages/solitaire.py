"""Solitaire's page."""

from flask import Blueprint, render_template

from tiletell.games.classic_tiles import PLAYING
from tiletell.games.solitaire.layout_files import NAMES, built_in_layout
from tiletell.web.api.solitaire import MAX_NUMBER, find_layout
from tiletell.web.middleware.translation import chinese_script, language
from tiletell.web.pages.rule_book import rules_html
from tiletell.wiring import CompiledEdition

WORDS = dict(
    zip(
        PLAYING, "鼠牛虎兔龙蛇马羊猴日月山水火风雨雪云茶米瓜豆果饭鱼肉蛋鸡狗猪猫福喜爱", strict=True
    )
)
"""The second tile set: an everyday character in place of each classic face."""

blueprint = Blueprint("solitaire_page", __name__)


@blueprint.get("/solitaire")
@blueprint.get("/solitaire/<layout>", strict_slashes=False)
@blueprint.get("/solitaire/<layout>/<int:number>")
def board(layout: str | None = None, number: int | None = None) -> str:
    """With no deal named, it goes on with the last game, on the layout if one is named."""
    if layout:
        find_layout(layout, number or 0)
    return render_template(
        "games/solitaire/page.html",
        layout=layout,
        number=number,
        max_number=MAX_NUMBER,
        layouts={name: built_in_layout(name).places for name in NAMES},
        words=WORDS,
        pinyin=CompiledEdition.built_in().pinyin(WORDS.values()),
        rules=rules_html("solitaire", language(), chinese_script()),
    )
