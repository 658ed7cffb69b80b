import pytest
from playwright.sync_api import expect

from tests.rigging import stack_deck

JUNK = "么电球啊呢得过个机"


@pytest.fixture
def player(person, server):
    stack_deck(server.data_dir, ["我上班猫吃鱼今天很", JUNK, JUNK], wall="冷雨雪风")
    player = person("East")
    player.page.goto(player.url)
    player.press("Practice")
    player.press("Start")
    return player


def test_two_taps_start_a_game_and_hints_lead_to_a_win(player):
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
    player.page.goto(f"{player.url}/#practice")
    player.press("Start")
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
    player.lay("班鱼很")
    player.sees("do not join")
    player.press("This should count")
    player.sees("The curators will see it")
    player.press("Go back")
    player.sees("Your turn: lay or discard")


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
