import pytest
from playwright.sync_api import expect

from tests.browser.held_moves import HeldMoves
from tests.browser.people import LAPTOP, vote
from tests.rigging import CAT, stack_deck

pytestmark = pytest.mark.slow

HANDS = ["老板也在摸鱼我想哭", "我不想加班你他□吗", "同事又请假了的很是", "他给我画饼别笑钱天"]
FAKE_VOICE = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "zh-HK" }, { lang: "zh-CN", localService: true }];
    speechSynthesis.speak = ({ text, lang }) => spoken.push(`${lang} ${text}`);
"""


def test_four_friends_and_a_bot_play_a_party_match(person, server, audit):
    stack_deck(server.data_dir, HANDS, wall="了好太真有没")
    host, second, third, juror = map(person, ("East", "South", "West", "Fifth"))
    television = person("Television", screen=LAPTOP)
    host.context.add_init_script(FAKE_VOICE)
    code = host.open_room()
    expect(host["#settings"]).to_be_hidden()
    host.choose_party()
    host["#deck"].select_option("office")
    expect(host["#deck-samples li"]).to_have_count(3)
    host["#own-tiles-input"].fill("劉")
    host.press("Save")
    host.has_tiles("#players", "刘")
    host.click(host["#settings-panel summary"])
    with host.page.expect_response("**/commands"):
        host["[name=rounds]"].select_option("1")
    host.sees("Turn 90 s, claim 4 s")
    for guest in (second, third):
        guest.join(code)
    host.press("Hard")
    expect(host["#players li"]).to_have_count(4)
    juror.join(code)
    juror.sees("You are on the jury.")
    television.page.goto(host["#gallery-link"].input_value())
    television.sees("Fifth")
    audit(host, juror, television)
    for player in (host, second, third):
        player.ready()

    host.sees("Round 1 of 1")
    juror.press("Chat and react")
    juror["#table-chat-input"].fill("<b>加油</b>")
    juror.press("Send")
    host.sees("<b>加油</b>", "#reactions")
    juror.press("Chat and react")
    host.lay("老板也在摸鱼")
    vote(True, juror, second, third)
    host.dismiss_seal()
    host.lay("我想哭了")
    vote(True, juror, second, third)
    for player in (second, third):
        player.dismiss_seal()
    second.sees("East won. Last call")
    second.compose("□不想加班")
    second.press("Fill the blank")
    second["#blank-input"].fill("猫")
    second.press("Use it")
    assert second.layout_faults() == []
    audit(second, juror)
    second.move("propose")
    second.sees("Sent: 猫不想加班")
    third.press("Pass")
    for name, voters in (("South", (host, third)), ("Rabbit", (host, second, third))):
        juror.sees(f"{name}'s last call")
        vote(True, juror, *voters)

    juror.sees("Pick the best line")
    assert juror.layout_faults() == []
    audit(juror)
    expect(juror["#hand .tile"]).to_have_count(0)
    held = HeldMoves(juror)
    for picker in (juror, host, third):
        picker.press("□不想加班, meaning 猫不想加班, South")
    expect(juror["#ruling .line[aria-busy]"]).to_contain_text("South")
    held.take().continue_()
    second.press("None of them")
    for someone in (host, television):
        someone.sees("The match goes to East")
        someone.sees("Picked by East, West, Fifth")
    spoken = host.page.evaluate("spoken")
    assert (spoken[0], spoken[-1]) == ("zh-CN 老板也在摸鱼。我想哭了", "zh-CN 猫不想加班")
    audit(host, television)
    host.press("Picture", "#podium")
    assert "1. East 21, 2. South 12" in host["#picture img"].get_attribute("alt")
    third.press("Ledger")
    third.sees("South · Last call")
    third.sees("Picked by East, West, Fifth", "#ledger")
    second.follow("Replay")
    second.sees("East's turn")
    second["input[type=range]"].press("End")
    second.sees("Picked by East, West, Fifth")


def test_at_a_party_doing_nothing_passes_and_one_button_asks_for_time(person, server):
    """South also holds a 想 of their own, and taps that one."""
    stack_deck(server.data_dir, [CAT, "你他好的是有吃很想"])
    east, south = person("East"), person("South")
    code = east.open_room()
    east.choose_party()
    south.join(code)
    for player in (east, south):
        player.ready()
    east.discard("想")
    south.press("I want 想!")
    south.sees("To claim 想")
    south.lay("你想吃")
    vote(True, east)
    south.sees("Approved +1")
    south.dismiss_seal()
    south.discard("他")
    expect(east["#moves .button"]).to_have_text(["I want 他!"])
    east.sees("Your turn")


def test_on_one_device_a_turn_with_no_claim_takes_two_touches(person):
    device = person("East", screen=LAPTOP)
    device.page.goto(device.url)
    device.press("One device")
    for number, name in enumerate(("East", "South"), start=1):
        device[f"#player-{number}"].fill(name)
    device.press("Sit down")
    device.ready()
    device.press("I'm East")
    device.press("Discard 了")
    device.press("Nobody. I'm South")
    device["#hand .tile"].filter(has_text="吃").drag_to(device["#pool"])
    device.press("Nobody. I'm East")
    device.has_tiles("#discards", "了吃")


def test_practice_can_be_a_party_with_a_deck(person):
    player = person("Player")
    player.page.goto(f"{player.url}/#practice")
    player.click(player["#practice summary"])
    player.click(player["#style [value=party]"])
    player["#deck"].select_option("hsk1")
    player.press("Start")
    player.sees("Round 1 of 4")
    player.press("Menu")
    player.sees("Party · HSK 1")
