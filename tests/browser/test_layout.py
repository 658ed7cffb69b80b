import pytest

from tests.browser.people import sit_down, vote
from tests.rigging import CAT, FOURTH, THIRD, stack_deck

pytestmark = pytest.mark.slow

FAULTS = """() => {
    const page = document.documentElement;
    const faults = [];
    if (page.scrollWidth > page.clientWidth) faults.push("scrolls sideways");
    if (page.scrollHeight > page.clientHeight) faults.push("scrolls down");
    for (const node of document.querySelectorAll("button, a, input:not([role=switch]), .switch")) {
        const { width, height, right, bottom } = node.getBoundingClientRect();
        if (width && Math.min(width, height) < 43.9) faults.push(`small: ${node.outerHTML}`);
        if (right > innerWidth || bottom > innerHeight) faults.push(`cut off: ${node.outerHTML}`);
    }
    return faults;
}"""


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_the_busiest_moments_fit_a_small_phone_with_44_px_targets(person, server, locale):
    stack_deck(server.data_dir, [CAT, "了了了好的是有吃很", THIRD, FOURTH])
    people = [
        person(name, locale=locale, reduced_motion="reduce") for name in ("W" * 20, *"南西北")
    ]
    east, south, *rest = people
    sit_down(*people, homophones=True)
    east.compose(CAT + "了")
    east.move("explain")
    assert east.page.evaluate(FAULTS) == []
    east.move("clear")
    east.lay("我家小猫")
    vote(True, *rest)
    assert south.page.evaluate(FAULTS) == []
    vote(True, south)
    east.dismiss_seal()
    east.discard("了")
    south.compose("吃好了")
    south[".offered"].first.wait_for()
    assert south.page.evaluate(FAULTS) == []
