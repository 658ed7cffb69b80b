"""Keyboard play, screen readers, and axe's checks of every page and state of the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, sit_down, vote
from tests.rigging import CAT, THIRD, stack_deck
from tests.servers import PLAIN, ServerProcess

pytestmark = pytest.mark.slow


def audit_dialogs(someone, audit, *dialogs):
    for name in dialogs:
        someone.page.evaluate("(id) => document.querySelector(`[data-opens=${id}]`).click()", name)
        expect(someone[f"#{name}"]).to_be_visible()
        expect(someone[f"#{name} .dialog-body > :empty"]).to_have_count(0)
        audit(someone)
        someone.page.keyboard.press("Escape")


def test_a_whole_round_by_keyboard_is_told_to_a_screen_reader(person, server):
    stack_deck(server.data_dir, ["我上班猫吃鱼今天好", "好好么电球啊呢得过"], wall="风很冷雪")
    east, south = person("East", screen=LAPTOP), person("South", screen=LAPTOP)
    sit_down(east, south, clocks="off")

    def play(someone, tiles, button):
        for tile in tiles:
            someone.press_by_keyboard(tile)
        someone.page.keyboard.press("ArrowUp")
        expect(someone.button(button)).to_be_focused()
        someone.page.keyboard.press("Enter")

    east.is_announced("You drew 风")
    play(east, "我上班", "Lay")
    south.is_announced("East wants to lay: 我上班")
    south.press_by_keyboard("Makes sense")
    east.is_announced("Approved: 我上班")
    expect(south["#ruling"]).to_be_hidden()
    expect(east["#hand button"].first).to_be_focused()
    play(east, "好", "Discard 好")
    south.is_announced("East discarded 好. Claim it?")
    south.press_by_keyboard("Peng")
    east.sees("South pengs 好!")
    play(south, "么", "Discard 么")
    east.press_by_keyboard("Pass")
    east.is_announced("You drew 很")
    play(east, "猫吃鱼今天很风", "Win")
    south.press_by_keyboard("Makes sense")
    south.is_announced("East wins!")
    expect(south["#result h2"]).to_be_focused()
    south.press_by_keyboard("Next round")
    east.press_by_keyboard("Next round")
    south.sees("Your turn")


def test_the_host_can_lengthen_one_clock_and_switch_another_off(person):
    east, south = person("East"), person("South")
    code = east.open_room()
    east.choose("clocks", "custom")
    for name, seconds in (("turn", "600"), ("claim", "")):
        with east.page.expect_response("**/commands"):
            east[f"[name={name}]"].fill(seconds)
            east[f"[name={name}]"].blur()
    south.join(code)
    east.ready()
    south.ready()
    expect(east["#dock .clock"]).to_have_text(re.compile("^(600|59.)$"))
    east.discard("了")
    south.sees("Claim it?")
    expect(south["#dock .clock"]).to_be_hidden()


@pytest.mark.parametrize(("screen", "locale"), [(PHONE, "en-GB"), (LAPTOP, "zh-CN")])
def test_axe_on_the_public_pages(person, audit, screen, locale):
    visitor = person("East", screen=screen, locale=locale)
    pages = {
        "/nothing": "h1",
        "/rules": "#hand button",
        "/judge?q=我上班": ".seal",
        "/replay": "h2",
    }
    for path, ready in (pages | {"/learn": ".next-tap", "/daily": "#hand button"}).items():
        visitor.page.goto(visitor.url + path)
        expect(visitor[ready].first).to_be_visible()
        audit(visitor)
    while visitor["[data-key=hint]"].count():
        visitor.click(visitor["[data-key=hint]"])
    visitor.click(visitor["[data-key=check]"])
    expect(visitor["#share-text"]).to_be_visible()
    audit(visitor)
    visitor.page.goto(visitor.url)
    audit(visitor)
    audit_dialogs(visitor, audit, "menu", "practice", "one-device")


def test_axe_on_a_friend_room(person, server, audit):
    stack_deck(server.data_dir, [CAT, "了了了好的是有吃很", THIRD])
    people = east, south, west = person("East", screen=LAPTOP), person("South"), person("West")
    code = east.open_room()
    east.choose("homophones")
    east.choose("clocks", "custom")
    south.page.goto(f"{south.url}/r/{code}")
    expect(south["#join-screen"]).to_be_visible()
    audit(east, south)
    south.join(code)
    west.join(code)
    audit(south)
    for someone in people:
        someone.ready()
    south.press("Menu")
    south.press("Pause")
    onlooker = person("Onlooker", screen=LAPTOP)
    onlooker.page.goto(east["#gallery-link"].input_value())
    east.compose("我家小猫")
    east.press("Explain")
    audit(east, south, onlooker)
    east.click(east["#tray .tile"].last)
    expect(east.button("毛", "#homophones")).to_be_visible()
    audit(east)
    east.press("毛", "#homophones")
    east.move("propose")
    south["#chat-input"].fill("Really?")
    south.press("Send")
    audit(east, south, onlooker)
    vote(True, south, west)
    audit(south)
    east.discard("了")
    south.sees("Claim it?")
    south.press("Chat and react")
    audit(south)
    audit_dialogs(west, audit, "menu", "ledger", "rules", "tile-set", "invite", "onlookers")
    west.press("Pass")
    south.lay("了了了了好的是有吃很")
    vote(True, east, west)
    south.press("Picture")
    audit(east, south, onlooker)
    audit_dialogs(west, audit, "standings-dialog")
    west.follow("Replay")
    west.press("Review")
    expect(west["#playback-buttons [aria-busy]"]).to_have_count(0)
    audit(west)
    west["#step"].fill("2")
    audit(west)
    audit_dialogs(west, audit, "share")
    west.page.goto(west.url)
    audit(west)


def test_axe_on_practice_and_one_device(person, audit):
    player = person("East")
    player.page.goto(player.url)
    player.press("Practice")
    player.press("Start")
    player.press("Hint")
    player.press("More")
    audit(player)
    player.lay("了也班")
    player.sees("This should count")
    audit(player)
    player.press("Count it anyway")
    player.sees("Self-approved", "#ruling")
    audit(player)

    player.page.goto(player.url)
    player.press("One device")
    for number in (1, 2):
        player[f"#player-{number}"].fill(f"P{number}")
    player.press("Sit down")
    player.press("Deal")
    player.sees("Pass the device")
    audit(player)
    player.press("I'm P1")
    player.discard("了")
    player.sees("Anyone claiming?")
    audit(player)


def test_axe_on_the_admin_pages(person, audit, tmp_path):
    with ServerProcess(tmp_path, PLAIN) as plain_server:
        teacher = person("Teacher", plain_server.url, screen=LAPTOP)
        teacher.page.goto(re.search(r"http\S+", plain_server.process.stdout.readline())[0])
        audit(teacher)
        teacher["[name=name]"].fill("Teacher")
        teacher["[name=password]"].fill("correct horse")
        teacher.press("Continue")
        teacher.follow("Dictionaries")
        teacher.click(teacher["main a"].first)
        expect(teacher[".tabs"]).to_have_count(2)
        for address in teacher[".tabs a"].evaluate_all("(links) => links.map((link) => link.href)"):
            teacher.page.goto(address)
            audit(teacher)
        teacher.follow("Words")
        teacher.click(teacher["main tbody a"].first)
        audit(teacher)
        teacher.follow("Import and export")
        teacher["[name=pasted]"].fill("苹果\nabc")
        teacher.click(teacher["main .primary"].first)
        teacher.sees("Preview")
        audit(teacher)
        teacher.press("Sign out")
        audit(teacher)
