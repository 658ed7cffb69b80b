import pytest
from playwright.sync_api import expect

from tests.browser.people import sit_down, vote
from tests.judges.chat_servers import MODEL, evidence_in, fails, rules
from tests.rigging import stack_deck
from tests.servers import ServerProcess

pytestmark = pytest.mark.slow


@pytest.fixture
def url(tmp_path, chat):
    stack_deck(tmp_path)
    variables = chat.variables | {"TILETELL_AI_PUBLIC": "1"}
    with ServerProcess(tmp_path, variables=variables) as server:
        yield server.url


def test_the_host_cannot_pick_an_ai_judge_that_is_off(person):
    host = person("East")
    host.open_room()
    host.click(host["#settings-panel summary"])
    host.sees("The AI judge is off")
    expect(host["[name=judge][value=ai]"]).to_be_disabled()


def test_the_judge_thinks_rules_and_when_down_leaves_it_to_the_table(person, url, chat):
    east, south = person("East", url), person("South", url)
    sit_down(east, south, judge="ai")
    chat.gate.clear()
    chat.script(rules(True, "<b>Cats</b> keep office hours."), fails(401))
    east.lay("猫上班")
    south.sees("The judge is thinking", "#ruling")
    chat.gate.set()
    south.sees("<b>Cats</b> keep office hours.", "#ruling")
    east.dismiss_seal()
    south.dismiss_seal()

    east.lay("我也想")
    south.sees("refused this server’s key. So it is up to the table.", "#ruling")
    assert south.layout_faults() == []
    vote(True, south)
    south.dismiss_seal()
    south.press("Ledger")
    south.sees(f"AI judge · {MODEL}", "#ledger")
    south.sees("✓ South · Yes", "#ledger")


def test_on_one_device_the_judge_needs_no_passing_round(person, url, chat):
    device = person("East", url)
    device.page.goto(url)
    device.press("One device")
    device["#player-1"].fill("East")
    device["#player-2"].fill("South")
    device.press("Sit down")
    device.choose("judge", "ai")
    device.ready()
    device.move("uncover")
    chat.gate.clear()
    device.lay("我上班")
    device.sees("The judge is thinking", "#ruling")
    expect(device["#hand"]).to_be_hidden()
    chat.gate.set()
    device.sees("Fair enough.", "#ruling")


def test_does_it_count_shows_words_pinyin_puns_and_the_ai_judges_line(person, url, chat):
    visitor = person("Visitor", url)
    visitor.page.goto(url)
    visitor.click(visitor.page.get_by_role("link", name="Does it count?"))
    visitor["#tiles"].fill("我想吃雨")
    visitor.press("Judge")
    visitor.sees("chī", "#answer")
    visitor.press("雨", "#answer")
    visitor.press("鱼", "#homophones")
    visitor.sees("An everyday thing to say.", "#answer")
    visitor.page.reload()
    visitor.sees("fish", "#answer")

    visitor.click(visitor["[name=judge][value=chat]"])
    visitor["#note"].fill("I am thirsty")
    chat.script(rules(False, "Try drinking it."))
    visitor.press("Judge")
    visitor.sees("✗ Try drinking it.", "#answer")
    assert evidence_in(chat.requests[0])["meaning"] == "我想吃鱼"


def test_a_rejected_win_names_the_phrase_that_failed(person, url, chat):
    chat.script(lambda request: rules("猫" in evidence_in(request)["tiles"], "Hm."))
    east, south = person("East", url), person("South", url)
    sit_down(east, south, judge="ai")
    east.compose("我家小猫了也不想上班")
    east.move("split")
    east.move("propose")
    south.sees("✗ 我家小: Hm.", "#ruling")
