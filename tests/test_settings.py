import pytest

from tiletell.settings import BadSetting, Settings


@pytest.fixture
def settings_with(monkeypatch):
    def read(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(f"TILETELL_{name}", value)
        return Settings.from_environment()

    return read


@pytest.mark.parametrize(
    ("spelling", "is_on"),
    [
        *((spelling, True) for spelling in ("1", "true", "True", "YES", "on", " On\r")),
        *((spelling, False) for spelling in ("0", "false", "FALSE", "no", "OFF", "off ")),
    ],
)
def test_a_switch_takes_the_usual_spellings(settings_with, spelling, is_on):
    read = settings_with(METRICS=spelling, RATE_LIMITS=spelling, AI_PUBLIC=spelling)
    assert {read.hosting.metrics, read.hosting.rate_limited, read.ai.public} == {is_on}


def test_zero_means_none(settings_with):
    hosting = settings_with(PROXIES="0", KEEP_DAYS=" 0 ").hosting
    assert (hosting.proxies, hosting.keep_days) == (0, 0)


def test_an_empty_variable_is_not_set(settings_with):
    usual = settings_with()
    assert settings_with(RATE_LIMITS="", MAX_ROOMS=" ", AI_JUDGE="", DATABASE_URL="") == usual


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("METRICS", "maybe"),
        ("RATE_LIMITS", "of"),
        ("AI_PUBLIC", "2"),
        ("PROXIES", "-1"),
        ("PROXIES", "1.5"),
        ("MAX_ROOMS", "0"),
    ],
)
def test_any_other_value_is_refused_by_name(settings_with, name, value):
    with pytest.raises(BadSetting, match=f"TILETELL_{name} must be"):
        settings_with(**{name: value})
