"""Classic mah-jong, as people play it."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, SIDEWAYS
from tests.rigging import stack_wall

SCATTERED = ("258m 258p 258s SWNP", "369m 369p 369s SWNP", "247m 147p 147s SWNP")
NEARLY = "CCC 1111m 99m 23s 456s"
"""A concealed kong and its replacement leave East waiting."""
ALL_DISCARDS_SHOW = """() => {
    const { scrollHeight, clientHeight, firstElementChild } = document.querySelector("#discards");
    const areSmallest = firstElementChild?.offsetWidth <= 18;
    return scrollHeight <= clientHeight + 4 || areSmallest;
}"""


def start(someone, company="bots", **choices):
    someone.page.goto(someone.url)
    someone.click(someone["[data-opens=classic]"])
    for name, value in {"company": company, **choices}.items():
        someone.click(someone[f"#classic [name={name}][value={value}]"])
    for number, field in enumerate(someone["#classic [name=name]:visible"].all()):
        field.fill(someone.name if number == 0 else "甲乙丙"[number - 1])
    someone.click(someone["#classic .primary"])
    someone.page.wait_for_url("**/r/*")


def seat_four(people):
    host, *guests = people
    start(host, "friends")
    # On a busy machine, the usual time for a claim runs out while axe checks the pages.
    host.choose("clocks", "custom")
    with host.page.expect_response("**/commands"):
        host["[name=claim]"].fill("99")
        host["[name=claim]"].blur()
    for guest in guests:
        guest.join(host.code)
    for someone in people:
        someone.ready()


def discard(someone, face):
    expect(someone["#moves [data-key=discard]"]).to_be_visible()
    someone.click(someone[f'#hand [data-face="{face}"]'].first)
    someone.confirm_discard()


@pytest.mark.slow
def test_a_deal_against_bots_ends_in_a_score_sheet_that_explains_every_point(person, server):
    stack_wall(server.data_dir, [NEARLY, *SCATTERED], replacements="4s")
    ann = person("Ann")
    start(ann, length="deal")
    expect(ann["#hand .tile"]).to_have_count(14)
    assert ann.layout_faults() == []
    ann.press("Kong: 1 of characters")
    ann.press("Mah-jong!")
    ann.sees("You win!")
    expect(ann[".winner .why"]).to_have_text(
        [
            "Concealed kong: a 1, 9, wind or dragon",
            "A chow",
            "A chow",
            "Concealed pung: a 1, 9, wind or dragon",
            "A pair",
            "Winning",
            "Drew the winning tile",
            "Won with a replacement tile",
            "Doubled for dragons",
            "Score: 72 × 2",
        ]
    )
    expect(ann[".payments b"]).to_have_text(["+288"] * 3)
    ann.sees("The winner's score, 144, doubled for East")
    ann.sees("The game is over. Highest total: Player, with 864.")
    assert "undefined" not in ann["body"].text_content()


@pytest.mark.slow
def test_a_whole_deal_from_the_wall_is_played_reloaded_and_replayed(person, own_server, audit):
    ann = person("Ann", url=own_server.url, locale="zh-CN")
    start(ann, level="hard")
    waited_for = ann["#moves button, #result h2"].locator("visible=true").first
    expect(waited_for).to_be_visible(timeout=30_000)
    held = ann["#hand .tile"].evaluate_all("(tiles) => tiles.map((tile) => tile.dataset.face)")
    own_server.kill()
    own_server.start()
    ann.page.reload()
    expect(waited_for).to_be_visible()
    assert [tile.get_attribute("data-face") for tile in ann["#hand .tile"].all()] == held

    while not ann["#result"].is_visible():
        assert ann.layout_faults() == []
        ann.page.wait_for_function(ALL_DISCARDS_SHOW)
        if ann["#moves .primary"].get_attribute("data-key") == "discard":
            ann.click(ann["#hand .spare"].last)
        with ann.page.expect_response("**/actions") as answer:
            ann.click(ann["#moves .primary"])
        answer.value.finished()
        expect(ann["#table [aria-busy]:visible"]).to_have_count(0)
        expect(waited_for).to_be_visible(timeout=60_000)
    expect(ann[".sheet"]).to_have_count(4)
    gains = ann[".totals td:nth-child(2)"].all_text_contents()
    assert sum(int(gain.replace("−", "-")) for gain in gains) == 0
    audit(ann)

    ann.click(ann["#result a.button"])
    ann.sees("风圈", "#pool")
    assert ann.layout_faults() == []
    ann.page.set_viewport_size(SIDEWAYS)
    viewer = ann["#viewer"].bounding_box()
    for tile in ann["#replay-hand .tile"].all():
        box = tile.bounding_box()
        assert viewer["x"] <= box["x"] <= SIDEWAYS["width"] - box["width"]
    ann.page.set_viewport_size(PHONE)
    ann["#step"].press("End")
    expect(ann["#step-card .totals td:nth-child(2)"]).to_have_text(gains)
    audit(ann)


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "locale"), [(PHONE, "en"), (SIDEWAYS, "en"), (PHONE, "zh")])
def test_only_who_can_claim_is_asked_and_every_choice_fits(person, server, audit, screen, locale):
    many_claims = "3455567p 19m 19s EE"
    stack_wall(
        server.data_dir,
        ["5p 1479m 1479s 19p CFE", many_claims, "258m 28p 258s SWNPF", "369m 29p 369s SWNPC"],
    )
    people = [person(name, screen=screen, locale=locale) for name in ("W" * 20, "南", "西", "北")]
    east, south, west, _ = people
    seat_four(people)
    discard(east, "5p")
    expect(south["#moves button"]).to_have_count(6)
    expect(west["#moves button"]).to_have_count(0)
    assert south.layout_faults() == []
    audit(south, west)
    south.click(south["#moves [data-key=chow]"].last)
    laid = west['.place[aria-label="南"] .groups .tile']
    expect(laid).to_have_count(3)
    assert [tile.get_attribute("data-face") for tile in laid.all()] == ["5p", "6p", "7p"]


@pytest.mark.slow
def test_friends_and_bots_share_a_table_by_keyboard_with_an_onlooker(person, server, audit):
    waiting = "123m 456m 789m EE 45p"
    stack_wall(
        server.data_dir,
        ["6p 147m 1478s 19p CFSW", waiting, "258m 258p 258s SWNP", "369m 379p 369s SWNP"],
    )
    ann, bo = person("Ann", screen=LAPTOP), person("Bo", screen=LAPTOP)
    start(ann, "friends", scoring="simple")
    bo.join(ann.code)
    ann.sees("Mah-jong needs four.")
    audit(ann)
    for count in (3, 4):
        ann.press("Hard", "#bot-offer")
        expect(bo["#players li"]).to_have_count(count)
    expect(ann["#bot-offer"]).to_be_hidden()
    ann.ready()
    bo.ready()
    bo.is_announced("You are South, in the East round.")
    expect(bo["#tray"].get_by_role("img", name="6 of dots: 4 unseen")).to_be_visible()

    onlooker = person("TV", screen=LAPTOP)
    ann.press("Menu")
    ann.press("Onlookers")
    onlooker.page.goto(ann["#gallery-link"].input_value())
    onlooker.sees("Ann's turn")
    expect(onlooker["#hand .tile"]).to_have_count(0)
    audit(onlooker)
    for _ in range(2):
        ann.page.keyboard.press("Escape")

    ann.press_by_keyboard("6 of dots")
    ann.page.keyboard.press("ArrowUp")
    expect(ann.button("Discard 6 of dots")).to_be_focused()
    ann.page.keyboard.press("Enter")
    bo.is_announced("Ann discarded 6 of dots. Claim it?")
    bo.press_by_keyboard("Mah-jong!")
    expect(onlooker[".payments .why"]).to_contain_text(["Ann (East) pays Bo (South)"])
    ann.sees("You pay Bo (South)")
    ann.sees("Claimed the 6 of dots from you.")
    ann.sees("The winds move on: Bo is East next.")
    ann.press("Next deal")
    bo.press("Next deal")
    bo.is_announced("You are East, in the South round.")


@pytest.mark.slow
def test_one_device_covers_every_hand_between_turns(person, server, audit):
    stack_wall(server.data_dir, [NEARLY, *SCATTERED])
    ann = person("Ann")
    start(ann, "device")
    ann.ready()
    ann.press("I'm Ann")
    discard(ann, "C")
    ann.sees("Anyone claiming?")
    expect(ann["#hand .tile"]).to_have_count(0)
    audit(ann)
    ann.press("Nobody. I'm 甲")
    expect(ann["#hand .tile"]).to_have_count(14)


@pytest.mark.slow
def test_the_rules_page_draws_all_42_faces_each_differently(person, audit):
    ann = person("Ann")
    ann.page.goto(f"{ann.url}/rules/classic")
    expect(ann[".face-drawing"]).to_have_count(42)
    assert (
        len(set(ann[".face-drawing"].evaluate_all("(all) => all.map((one) => one.innerHTML)")))
        == 42
    )
    assert "scrolls sideways" not in ann.layout_faults()
    audit(ann)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hand", "advised"), [("55m 123p 456p 789s ESW", "pung"), ("455667m 123p 456p 9s E", "pass")]
)
def test_the_red_button_follows_the_hint(person, server, hand, advised):
    others = ("5m 147p 147s 28m SWNP", "369m 369p 369s SWNP", "2m 7m 9m 28p 258s FFCPE")
    stack_wall(server.data_dir, [hand, *others], draws="F")
    east = person("Ann")
    start(east, "device")
    east.ready()
    east.move("uncover")
    discard(east, "E")
    east.move("nobody")
    discard(east, "5m")
    east.move("claim-0")
    expect(east["#moves .primary"]).to_have_attribute("data-key", advised)


@pytest.mark.slow
def test_a_game_has_one_total_and_is_not_ended_unasked(person, server):
    stack_wall(server.data_dir, [NEARLY, *SCATTERED], replacements="4s")
    ann = person("Ann")
    start(ann, length="round")
    ann.press("Kong: 1 of characters")
    ann.press("Mah-jong!")
    ann.sees("This game 864")
    ann.click(ann["#settings-panel summary"])
    for answer, length in (("Cancel", "round"), ("Start a new game", "game")):
        ann.click(ann["#settings [value=game]"])
        ann.press(answer, "#confirm")
        expect(ann[f"#settings [value={length}]"]).to_be_checked()
    ann.sees("Full game", "#settings-summary")
    ann.ready()
    ann.press("Menu")
    ann.press("End the deal", "#menu")
    ann.press("End the deal", "#confirm")
    expect(ann["#players .score"]).to_have_text(["This game 0"] * 4)
    ann.press("Standings", "#result")
    ann.sees("Totals of all the games")
