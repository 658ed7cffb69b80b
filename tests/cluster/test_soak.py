import pytest

from tests.cluster.soak import KINDS, soak

pytestmark = pytest.mark.slow


def test_a_short_soak_loses_nothing_and_leaves_no_room_stuck(installation, postgres):
    counts = soak(installation, postgres, kills=4, seed=1)
    assert all(counts[kind] > 0 for kind in (*KINDS, "stored rounds", "stored votes"))
