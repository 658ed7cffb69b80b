from collections import Counter

import pytest

from tests.cli.running import lines, run
from tests.games.solitaire.boards import clears
from tiletell.games.solitaire.board import Board
from tiletell.games.solitaire.layout import Layout, Place
from tiletell.games.solitaire.layout_files import LAYOUTS

TURTLE = (LAYOUTS / "turtle.txt").read_text(encoding="utf-8")
ROW = "[]" * 36
FLAT = f"level\n{ROW}\n{ROW}\n{ROW}\n{ROW}\n"
"""72 tiles on five lines."""


def deals(*options):
    return lines(run("solitaire", "deal", "--json", *options))


def test_each_deal_carries_a_solution_and_is_known_by_its_number():
    found = deals("--layout", "fish", "--seed", "7", "--count", "3")
    for one in found:
        places = tuple(Place(tile["x"], tile["y"], tile["z"]) for tile in one["tiles"])
        assert clears(
            Board(Layout(places), tuple(tile["face"] for tile in one["tiles"])), one["solution"]
        )
    assert found[0] != found[1]
    assert deals("--layout", "fish", "--seed", "8") == [found[1]]


def test_the_turtle_has_the_classic_levels():
    (turtle,) = deals()
    assert Counter(tile["z"] for tile in turtle["tiles"]) == {0: 87, 1: 36, 2: 16, 3: 4, 4: 1}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_layout_file_may_be_saved_on_windows(tmp_path, encoding):
    path = tmp_path / "乌龟.txt"
    path.write_bytes(f"# 乌龟\n{TURTLE}".replace("\n", " \r\n").encode(encoding))
    assert deals("--layout", str(path)) == deals("--layout", "turtle")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "line 1: the layout ends with 0 tiles, not 144"),
        ("kmahjongg-layout-v1.1\nw32\nh16\n1212\n4343", "this is a KMahjongg layout"),
        (FLAT, "line 5: the layout ends with 72 tiles"),
        (FLAT * 3, "line 12: there are more than 144 tiles"),
        ("# A note\n[]\n[]", "line 2: a picture comes after"),
        ("level\n[]\n[]x", "line 3: 'x' is not a bracket"),
        ("level\n[][\n[]", "line 2: the bracket in column 3 has no partner"),
        ("level\n[][]\n[]", "line 2: the tile in column 3 has no lower half"),
        ("level\n[]", "line 2: the tile in column 1 has no lower half"),
        ("level\n[]\n[]\nlevel\n..[]\n..[]", "line 5: the tile in column 3 rests on nothing"),
        ("level\n" + "." * 81, "line 2: a layout is at most 80 wide"),
        ("#" * 200_000, "line 1: the file passes 100,000 bytes"),
        (FLAT.replace(ROW, ROW[2:], 2) + "level\n[]\n[]\n" * 73, "found no way to clear it"),
    ],
    ids=lambda value: value[:40],
)
def test_a_broken_layout_is_reported_with_its_line(tmp_path, text, fault):
    path = tmp_path / "mine.txt"
    path.write_text(text)
    result = run("solitaire", "deal", "--layout", str(path))
    assert result.exit_code == 1
    assert "mine.txt" in result.stderr
    assert fault in result.stderr


def test_an_unknown_layout_is_told_which_there_are():
    result = run("solitaire", "deal", "--layout", "dragon")
    assert result.exit_code == 2
    assert "turtle, fish, bird, gate, triangle" in result.stderr
