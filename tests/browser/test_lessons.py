import re
from collections import Counter

import httpx
import pytest
from playwright.sync_api import expect

from tests.lessons.classroom import Pupil

pytestmark = pytest.mark.slow

WORDS = ("苹果", "学校", "高兴")


def join(pupil, code):
    pupil.page.goto(pupil.url)
    pupil["#join [name=code]"].fill(code.lower())
    pupil.press("Join")
    pupil["#enrol #name"].fill(pupil.name)
    pupil.press("Join", "#enrol")


def hand_of(pupil):
    expect(pupil["#hand .tile"].first).to_be_visible()
    return "".join(pupil["#hand .tile"].all_text_contents())


def test_a_teacher_runs_a_lesson_from_the_list_to_the_report(teacher, person, plain_server, audit):
    teacher.page.on("dialog", lambda question: question.accept())
    teacher["[name=words]"].fill("、".join(WORDS))
    teacher["[value=vote]"].check()
    audit(teacher)
    teacher.press("Make the lesson")
    code, desk = teacher[".lesson-code"].inner_text(), teacher.page.url
    expect(teacher[".qr"]).not_to_have_js_property("naturalWidth", 0)

    mei, tom = (person(name, plain_server.url) for name in ("Mei", "Tom"))
    for pupil in (mei, tom):
        join(pupil, code)
        pupil.sees("Waiting for your teacher")
    mei.sees("gāo xìng")
    teacher.sees("Pupils: 2")
    audit(mei, teacher)
    with httpx.Client(base_url=plain_server.url) as http:
        others = [Pupil(http, code, name) for name in ("Ana", "Raj")]
        teacher.press("Start")
        hands = {pupil: hand_of(pupil) for pupil in (mei, tom)}
        held = mei["#targets .held"].all_text_contents()
        assert held == [word for word in WORDS if Counter(word) <= Counter(hands[mei])] != []
        assert [fault for fault in mei.layout_faults() if "data-look-up" not in fault] == []

        while others[0].view["table"]["dealer"] != _seat_of("Mei", others[0].view):
            teacher.press("Reshuffle tables")
            expect(teacher["[aria-busy]"]).to_have_count(0)
        expect(mei["#hand .tile"]).to_have_count(10)
        mei.lay(hand_of(mei)[:3])
        tom.move("yes")
        for voter in others:
            voter.seat.act("vote", yes=True)

    teacher.page.goto(f"{desk}projector")
    line = teacher["#lines li"].first
    expect(line).to_contain_text("Mei")
    line.hover()
    teacher.press("Wrong…")
    teacher["[name=correction]"].fill("我喜欢苹果")
    teacher.page.keyboard.press("Enter")
    teacher.sees("→ 我喜欢苹果")
    mei.sees("Your teacher corrected")
    teacher.press("Mei")
    expect(line).to_contain_text(re.compile(r"Pupil \d"))
    teacher.press("Pause")
    mei.sees("Your teacher has paused the game.")
    audit(mei, teacher)
    teacher.press("Resume the game")

    teacher.follow("Desk")
    hand, borrowed = hand_of(mei), person("mei", plain_server.url)
    join(borrowed, code)
    borrowed.press("Yes, I changed device")
    borrowed.sees("Ask your teacher to let you in")
    teacher.press("Allow")
    assert sorted(hand_of(borrowed)) == sorted(hand)
    mei.sees("That seat is on another device.")
    mei.page.goto(f"{mei.url}/words")
    expect(mei["#review"]).to_contain_text("Words due for review")
    assert "我喜欢苹果" in mei.page.evaluate("JSON.stringify(localStorage)")

    teacher.press("Tom")
    teacher.press("Move", "#pupil")
    tom.sees("Table 2")
    teacher.press("End the lesson")
    tom.sees("This lesson has ended.")
    teacher.follow("See the report")
    teacher.sees("The teacher marked it as wrong.")
    audit(teacher, tom)
    teacher.press("Delete the lesson")
    tom.sees(f"There is no lesson {code}.")


def test_a_button_that_waits_for_its_reply_blocks_only_itself(teacher, plain_server):
    teacher.page.on("dialog", lambda question: question.accept())
    teacher["[name=words]"].fill("、".join(WORDS))
    teacher.press("Make the lesson")
    with httpx.Client(base_url=plain_server.url) as http:
        for name in ("Ana", "Raj"):
            Pupil(http, teacher[".lesson-code"].inner_text(), name)
    teacher.sees("Pupils: 2")
    teacher.press("Start")
    teacher.sees("Pause")
    teacher.page.reload()  # The first fresh copy of the page then replaces every button.
    held = []
    teacher.page.route("**/reshuffle*", lambda route: held.append(route))
    for step, next_step in [("Pause", "Resume the game"), ("Resume the game", "Pause")]:
        teacher.press("Reshuffle tables")
        teacher.press(step)
        teacher.sees(next_step)
    assert len(held) == 1


def _seat_of(name, view):
    return [player["name"] for player in view["players"]].index(name)
