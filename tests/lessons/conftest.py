import pytest

from tests.web.conftest import curator

__all__ = ["curator"]


@pytest.fixture
def stacked(monkeypatch):
    """Every hand is 我很喜欢苹果你不去, and every draw is 了."""
    tiles = "我很喜欢苹果你不去" * 4 + "了" * 40
    monkeypatch.setattr("tiletell.games.word.game.shuffle", lambda *_: (tiles, ""))
