"""Plays part of a round, and saves the README's picture of it."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.people import LAPTOP, Person, sit_down, vote
from tests.rigging import stack_deck
from tests.servers import ROOT, ServerProcess

HANDS = ["我家有小雨想吃你好", "猫不吃鱼是很要他在", "她在去来大人天们吗", "都还看爱这个一真会"]
DISCARDS = "那车点啊书冷做吧钱就瓜茶"


def play(people):
    east, south, *_ = people
    for turn, tile in enumerate(DISCARDS):
        mover = people[turn % 4]
        rivals = [person for person in people if person is not mover]
        if turn == 1:
            south.lay("猫不吃鱼")
            vote(True, *rivals)
            south.dismiss_seal()
        mover.discard(tile)
        for rival in rivals:
            rival.move("pass")
    east.compose("我家有小雨")
    east.hit(east["#tray .tile"].last)
    east.press("鱼", "#homophones")
    east.move("explain")
    east["#note"].fill("Three goldfish, to be exact")
    east["#note"].blur()


def picture(person):
    shot = base64.b64encode(person.page.screenshot(animations="disabled")).decode()
    return f'<img src="data:image/png;base64,{shot}">'


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        stack_deck(Path(folder), HANDS, DISCARDS + "饭" * 96)
        browser = launch(playwright)
        with ServerProcess(Path(folder)) as server:
            phone = {"width": 390, "height": 800}
            people = [Person(browser, server.url, "East", LAPTOP)]
            people += [
                Person(browser, server.url, name, phone) for name in ("South", "West", "North")
            ]
            sit_down(*people, homophones=True)
            play(people)
            table = picture(people[0])
            people[0].move("propose")
            people[1].sees("wants to lay")
            ballot = picture(people[1])
        page = browser.new_page(viewport={"width": 1686, "height": 800})
        page.set_content(f'<body style="display: flex; gap: 16px; margin: 0">{table}{ballot}')
        page.screenshot(path=ROOT / "docs" / "table.png", omit_background=True)


if __name__ == "__main__":
    main()
