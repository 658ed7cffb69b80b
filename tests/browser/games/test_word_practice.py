import pytest
from playwright.sync_api import expect

from tests.rigging import stack_deck

JUNK = "么电球啊呢得过个机"


def start_as_fluent(player):
    """These hands have words above HSK 1, which is where a newcomer begins."""
    player.page.goto(f"{player.url}/#practice")
    player.click(player["[name=learner][value=standard]"])
    player.press("Start")


@pytest.fixture
def player(person, server):
    stack_deck(server.data_dir, ["我上班猫吃鱼今天很", JUNK, JUNK], wall="冷雨雪风")
    player = person("East")
    start_as_fluent(player)
    return player


@pytest.mark.slow
def test_hints_lead_to_a_win(player):
    player.press("Hint")
    player.sees("You can win now!")
    player.press("More")
    expect(player["#hand .hinted"]).not_to_have_count(0)
    player.press("More")
    expect(player["#tray .tile"]).to_have_count(10)
    assert player.layout_faults() == []
    player.press("Win")
    player.sees("You win!")
    player.press("Ledger")
    player.sees("An everyday thing to say", "#ledger")


@pytest.mark.slow
def test_a_hint_marks_tiles_in_the_tray_hides_no_reason_and_can_be_put_away(player):
    player.compose("我上班猫吃鱼今天")
    player.press("Hint")
    player.press("More")
    player.sees("the marked tiles")
    player.sees("That would leave 2 in your hand")
    expect(player["#tray .hinted"]).not_to_have_count(0)
    assert player.layout_faults() == []
    player.press("Clear")
    expect(player["#tray .advice"]).to_have_count(0)
    player.press("More")
    player.press("Hide")
    expect(player["#tray .advice, .hinted"]).to_have_count(0)


@pytest.mark.slow
def test_a_hint_arranges_a_sentence_round_a_laid_group(person, server):
    stack_deck(server.data_dir, ["我家的小猫不想吃鱼", JUNK, JUNK], wall="吗雨雪风")
    player = person("East")
    start_as_fluent(player)
    player.lay("小猫不想吃鱼")
    player.dismiss_seal()
    for label in ("Hint", "More", "Win"):
        player.press(label)
    player.sees("You win!")


@pytest.mark.slow
def test_a_gap_in_the_dictionary_costs_no_turn_and_can_be_appealed(player):
    player.compose("我上班")
    player.press("Check")
    player.sees("shàng bān")
    player.sees("to go to work")
    player.press("Go back")
    player.press("Clear")
    player.lay("班今很")
    player.press("This should count")
    player.sees("The curators will see it")
    player.press("Go back")
    player.sees("Your turn: lay or discard")


@pytest.mark.slow
def test_an_error_is_fixed_in_a_tap_and_a_rejected_phrase_is_counted_anyway(person, server):
    stack_deck(server.data_dir, ["我不没有钱吗的们还", JUNK, JUNK], wall="你雨雪风")
    player = person("East")
    start_as_fluent(player)
    with player.page.expect_response(lambda reply: "all" in (reply.request.post_data or "")):
        player.click(player["#ask-always-switch"])
    player.lay("我不有钱")
    expect(player["#check .known-error [lang=zh-Hans]"]).to_have_count(2)
    player.press("Change it to 我没有钱")
    player.has_tiles("#tray", "我没有钱")
    player.press("Clear")
    player.lay("我还你钱")
    expect(player["#ruling .tile"].nth(1)).to_have_attribute("data-pinyin", "huán")
    player.dismiss_seal()
    player.compose("吗的们")
    player.press("Check")
    player.press("Count it anyway")
    player.sees("Self-approved", "#ruling")
    player.page.reload()
    expect(player["#ask-always-switch"]).to_be_checked()
    player.press("Ledger")
    player.sees("Self-approved", "#ledger")


@pytest.mark.slow
def test_the_judge_page_offers_a_fix_and_an_appeal(person):
    reader = person("East")
    reader.page.goto(f"{reader.url}/judge?q=你是谁吗")
    reader.press("This should count")
    reader.sees("The curators will see it")
    reader.press("Judge 你是谁")
    expect(reader["#answer .reason.good"]).to_be_visible()


@pytest.mark.slow
def test_the_unseen_tiles_and_a_missed_win_are_shown(player):
    player.press("Tiles", "nav")
    expect(player["#tile-set [data-key=我]"]).to_have_attribute("data-unseen", "3")
    expect(player["#tile-set [data-key=鱼]"]).to_have_attribute("data-unseen", "0")
    player.press("Close", "#tile-set")
    player.discard("冷")
    player.press("Menu")
    player.press("End round", "#menu")
    player.press("End round", "#confirm")
    player.sees("You could have won with")


def test_two_taps_start_a_game_at_the_first_level(person):
    player = person("East")
    player.page.goto(player.url)
    player.press("Practice")
    player.press("Start")
    expect(player["#settings-chip"]).to_contain_text("HSK 1")
