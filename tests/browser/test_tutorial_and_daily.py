"""The tutorial, the rules page's sample tiles and the daily hand."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, SIDEWAYS
from tiletell.wiring import CompiledEdition

pytestmark = pytest.mark.slow


def follow_highlights(learner, until):
    """Taps only what is highlighted, as someone who can read none of it would."""
    while not learner[until].is_visible():
        expect(learner[f".next-tap, {until}"].locator("visible=true").first).to_be_visible()
        if learner[until].is_visible():
            break
        if learner["#ruling.closed"].is_visible():
            learner.dismiss_seal()
        assert learner["dialog[open]"].count() or learner.layout_faults() == []
        learner.click(
            learner[
                "dialog[open] .next-tap" if learner["dialog[open]"].count() else ".next-tap"
            ].last
        )


@pytest.mark.parametrize(("screen", "locale"), [(PHONE, "en-GB"), (SIDEWAYS, "zh-TW")])
def test_the_highlights_lead_to_a_win_and_on_to_practice(person, screen, locale):
    learner = person("East", screen=screen, locale=locale, reduced_motion="reduce")
    learner.page.goto(learner.url)
    learner.click(learner["#learn"])
    follow_highlights(learner, until="#result")
    expect(learner["#result .score"].first).to_have_text("+14")
    learner.click(learner["#readiness .primary"])
    expect(learner["#practice"]).to_be_visible()
    expect(learner["#learn"]).to_be_hidden()


def test_the_guide_recovers_from_wrong_moves_and_takes_either_vote(person):
    learner = person("East", reduced_motion="reduce")
    learner.page.goto(f"{learner.url}/learn")
    learner.lay("爱吃茶")
    learner.sees("Tap whatever has the orange ring")
    follow_highlights(learner, until="#ruling [data-key=no]")
    learner.press("Doesn't work")
    learner.sees("✗ Player · No")
    follow_highlights(learner, until="#moves [data-key=peng]")
    learner.page.reload()
    learner.press("Peng")
    learner.compose("猫爱吃")
    learner.sees("you must leave none or at least three", "#guide")
    expect(learner.button("Lay")).to_be_disabled()


def test_the_rules_page_has_tiles_to_arrange_and_questions_answered(person):
    reader = person("East")
    reader.page.goto(f"{reader.url}/rules")
    reader.compose("班猫了")
    expect(reader["#tray .meaning"]).to_have_text("班猫了")
    reader.press("Show me one")
    reader.has_tiles("#tray", "我家小猫也不想上班了")
    reader.sees("Do I need to know mah-jong?")


def open_daily(player, day):
    player.page.clock.set_fixed_time(datetime(2027, 1, day, 12))
    player.page.goto(f"{player.url}/daily")
    return CompiledEdition.built_in().puzzles.named(f"2027-01-{day:02}")


def solve(player, puzzle):
    for phrase in puzzle.solution:
        player.compose(phrase)
        if phrase != puzzle.solution[-1]:
            player.press("Split")
    player.press("Check")
    player.sees(f"{puzzle.par} points")


def test_a_streak_grows_by_the_day_and_its_result_spoils_nothing(person):
    player = person("East", permissions=["clipboard-read", "clipboard-write"])
    solve(player, open_daily(player, 1))
    puzzle = open_daily(player, 2)
    player.compose(puzzle.tiles)
    player.press("Check")
    expect(player["#puzzle-result .fault"]).to_be_visible()
    assert player.layout_faults() == []
    player.press("Clear")
    solve(player, puzzle)
    player.page.reload()
    player.press("Copy result")
    player.sees("Copied")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert "Hints: 0 · Streak: 2" in copied
    assert not set(puzzle.tiles) & set(copied)
    open_daily(player, 4)
    player.sees("Streak: 0")


def test_hints_solve_an_extra_puzzle_which_adds_nothing_to_the_streak(person):
    player = person("East")
    player.page.goto(f"{player.url}/daily?puzzle=7")
    player.press("Hint")
    player.sees("One way to split them is")
    while player.button("Hint").count():
        player.press("Hint")
    player.press("Check")
    player.follow("Another puzzle")
    expect(player["#hand .tile"]).to_have_count(10)
    player.page.goto(f"{player.url}/daily")
    player.sees("Streak: 0")


def test_a_reload_keeps_the_tray_and_later_hints_leave_the_result_alone(person):
    player = person("East")
    puzzle = open_daily(player, 5)
    player.compose(puzzle.tiles[:3])
    player.page.reload()
    player.has_tiles("#tray", puzzle.tiles[:3])
    player.press("Clear")
    solve(player, puzzle)
    player.press("Try for more")
    player.press("Hint")
    player.page.reload()
    player.sees("Hints: 0")


def test_a_tab_left_open_overnight_moves_on_to_the_new_hand(person):
    player = person("East")
    player.compose(open_daily(player, 7).solution[0])
    player.page.clock.set_fixed_time(datetime(2027, 1, 8, 9))
    player.press("Check")
    player.sees("A new day has begun")
    solve(player, CompiledEdition.built_in().puzzles.named("2027-01-08"))
    player.sees("Tile & Tell · 2027-01-08")


def test_another_language_or_script_keeps_the_puzzle_and_the_question(person):
    reader = person("East")
    reader.page.goto(f"{reader.url}/daily?puzzle=7")
    reader.follow("中文")
    expect(reader["#puzzle-line"]).to_contain_text("7")
    expect(reader.page).to_have_url(f"{reader.url}/daily?puzzle=7")
    reader.page.goto(f"{reader.url}/judge?lang=en")
    reader["#tiles"].fill("我有一只猫")
    reader.press("Judge")
    reader.has_tiles("#answer", "我有一只猫")
    reader.press("Menu")
    reader.follow("Traditional characters")
    reader.has_tiles("#answer", "我有一隻貓")
    expect(reader["#answer .glossary"]).to_contain_text("隻")
