import pytest

from tests.browser.people import PHONE, SIDEWAYS, sit_down, vote
from tests.rigging import CAT, FOURTH, THIRD, stack_deck

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS])
@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_the_busiest_moments_fit_a_small_phone_with_44_px_targets(person, server, locale, screen):
    stack_deck(server.data_dir, [CAT, "了了了好的是有吃很", THIRD, FOURTH])
    people = [
        person(name, screen=screen, locale=locale, reduced_motion="reduce")
        for name in ("W" * 20, *"南西北")
    ]
    east, south, *rest = people
    sit_down(*people, homophones=True)
    east.compose(CAT + "了")
    east.pun("猫", "毛")
    east.move("explain")
    assert east.layout_faults() == []
    east.move("clear")
    east.lay("我家小猫")
    vote(True, *rest)
    assert south.layout_faults() == []
    vote(True, south)
    east.dismiss_seal()
    east.discard("了")
    south.compose("吃好了")
    south[".offered"].first.wait_for()
    assert south.layout_faults() == []


OVERFLOWING = """(parts) => parts
    .filter((part) => part.scrollWidth > part.clientWidth && part.clientWidth > 0)
    .map((part) => part.textContent)"""


@pytest.mark.parametrize("width", [320, 360, 390])
def test_the_bar_the_names_and_the_dealers_tag_fit_a_narrow_phone(person, width):
    screen = {"width": width, "height": 700}
    people = dealer, *others = [person(name, screen=screen) for name in ("Alexandra", "欧阳小满")]
    sit_down(*people)
    for phrase in ("我家小猫", "不想上"):
        dealer.lay(phrase)
        vote(True, *others)
        dealer.dismiss_seal()
    for someone in people:
        someone.sees("Dealer")
        assert someone[".bar, .bar .chip, .nameplate, .nameplate *"].evaluate_all(OVERFLOWING) == []
