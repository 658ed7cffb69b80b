import json
from pathlib import Path

import pytest

from tests.cli.running import lines, run

CASES = json.loads((Path(__file__).parent.parent / "games/word/cases.json").read_bytes())
RECORD = CASES[1]["record"]
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)


def comparable(outcome):
    return {
        name: [sorted(hand) for hand in value] if name == "hands" else value
        for name, value in outcome.items()
    }


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_round_has_its_right_outcome(case):
    result = run("replay", "--json", "-", stdin=json.dumps(case["record"]))
    [outcome] = lines(result)
    assert comparable({name: outcome[name] for name in case["expect"]}) == comparable(
        case["expect"]
    )
    assert result.exit_code == (1 if outcome["refused"] else 0)


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("gbk"),
        TEXT.replace("\n", "\r\n").encode(),
        f"[{TEXT}]".encode(),
        json.dumps({"name": "wrapped", "record": RECORD}).encode(),
    ],
    ids=["byte-order mark", "UTF-16", "GBK", "CRLF", "list", "wrapped"],
)
def test_a_record_is_read_however_it_was_saved(saved):
    clean = run("replay", "--json", "-", stdin=TEXT)
    assert lines(run("replay", "--json", "-", stdin=saved)) == lines(clean) != []


def test_each_line_of_a_file_may_be_a_record():
    stdin = "\n".join(json.dumps(case["record"]) for case in CASES)
    assert len(lines(run("replay", "--json", "-", stdin=stdin))) == len(CASES)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no record"),
        (TEXT[:40].encode(), "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (TEXT.encode().replace("我".encode(), b"\xe6\xff"), "characters are damaged"),
        (json.dumps({**RECORD, "format": 2}).encode(), "needs a newer Tile & Tell"),
        (json.dumps({**RECORD, "dealer": 5}).encode(), "`dealer` must be a seat"),
        (json.dumps({**RECORD, "actions": [{"type": "dance"}]}).encode(), "action 0"),
    ],
    ids=["empty", "cut short", "deep", "damaged", "format", "dealer", "action"],
)
def test_an_unreadable_file_is_named_with_its_cause_and_the_rest_are_played(
    tmp_path, content, cause
):
    (tmp_path / "bad.json").write_bytes(content)
    result = run("replay", "--json", tmp_path / "bad.json", "-", stdin=TEXT)
    assert (result.exit_code, len(lines(result))) == (2, 1)
    assert "bad.json" in result.stderr
    assert cause in result.stderr


def test_people_are_told_why_an_action_was_refused():
    lay = {"seat": RECORD["dealer"], "type": "lay", "tiles": "我家"}
    result = run("replay", "-", stdin=json.dumps({**RECORD, "actions": [lay]}))
    assert "action 0 was refused: A phrase needs at least three tiles." in result.stdout
