"""axe cannot measure text on a gradient, so the felt's colours are checked here."""

import re

import pytest

from tests.web.messages import STATIC

COLOURS = dict(
    re.findall(r"--([\w-]+): #(\w{6});", (STATIC / "css/lib/base.css").read_text("utf-8"))
)


def luminance(name):
    channels = [byte / 255 for byte in bytes.fromhex(COLOURS[name])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize(
    ("light", "dark"),
    [
        ("on-felt", "felt-light"),
        ("on-felt-soft", "felt-light"),
        ("gold-on-felt", "felt-light"),
        ("tile-dark", "ink-soft"),
        ("tile-dark", "cinnabar"),
    ],
)
def test_text_on_felt_and_tiles_has_enough_contrast(light, dark):
    assert (luminance(light) + 0.05) / (luminance(dark) + 0.05) >= 4.5
