"""Plays part of a round, and saves the README's pictures of it. Also renders the icons."""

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
IN_A_ROW = "display: flex; align-items: start; gap: 16px; width: max-content; margin: 0"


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
    east.pun("雨", "鱼")
    east.move("explain")
    east["#note"].fill("Three goldfish, to be exact")
    east["#note"].blur()


def picture(person):
    shot = base64.b64encode(person.page.screenshot(animations="disabled")).decode()
    return f'<img src="data:image/png;base64,{shot}">'


def finish(people):
    """East's phrase passes, and East wins with the rest."""
    east, *rivals = people
    vote(True, *rivals)
    east.dismiss_seal()
    east.compose("你好想吃饭")
    east.move("explain")
    east["#note"].fill("Look at you, eyeing my rice")
    east.move("propose")
    vote(True, *rivals)


def other_pages(person):
    person.press("Picture")
    yield picture(person)
    person.press("Close", "#picture")
    person.follow("Replay")
    person.press("Review")
    person.sees("could have")
    yield picture(person)
    person.page.goto(f"{person.url}/daily?puzzle=7")
    for _ in range(3):
        person.press("Hint")
    person.press("Check")
    person.sees("An everyday thing")
    yield picture(person)
    person.page.goto(f"{person.url}/learn")
    person.compose("我上")
    yield picture(person)


def save(browser, name, pictures):
    page = browser.new_page(viewport={"width": 100, "height": 100})
    page.set_content(f'<body style="{IN_A_ROW}">{"".join(pictures)}')
    page.screenshot(path=ROOT / "docs" / "pictures" / name, full_page=True, omit_background=True)


def save_icons(browser):
    """With a margin of felt, since a phone may cut an icon to a circle."""
    static = ROOT / "tiletell" / "web" / "static"
    drawing = (static / "icon.svg").read_text(encoding="utf-8")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 17vw; background: #1c4d3f">{drawing}')
        page.screenshot(path=static / f"icon-{size}.png")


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
            save(browser, "table.png", [table, picture(people[1])])
            finish(people)
            save(browser, "features.png", other_pages(people[2]))
        save_icons(browser)


if __name__ == "__main__":
    main()
