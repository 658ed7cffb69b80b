"""Runs the client's unit tests, `*.test.mjs`, under Node."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.clients import API

HERE = Path(__file__).parent
CASES = HERE.parent / "games" / "word" / "cases.json"


def proposals_in(case, http):
    """Each lay, chi and win of a rule case, with the view of the seat that made it."""
    record, refused = case["record"], case["expect"]["refused"]
    allowed = refused["index"] if refused else len(record["actions"])
    reply = http.post(f"{API}/replays", json=record | {"actions": record["actions"][:allowed]})
    replay = reply.raise_for_status().json()
    for index, action in enumerate(record["actions"][: allowed + 1]):
        if action["type"] in ("lay", "chi", "win"):
            frame = [frame for frame in replay["frames"] if frame["played"] <= index][-1]
            seat = action["seat"]
            yield {
                "name": f"{case['name']}, action {index}",
                "view": frame["seats"][seat] | {"seat": seat, "options": replay["options"]},
                "action": action,
                "refused": refused["code"] if index == allowed else None,
            }


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node 20.10 or later on the PATH")
def test_the_clients_unit_tests_pass(http, tmp_path):
    cases = json.loads(CASES.read_bytes())
    proposals = tmp_path / "proposals.json"
    proposals.write_text(json.dumps([one for case in cases for one in proposals_in(case, http)]))
    # Before 20.19, Node needs the flag to read the client's `.js` files as modules.
    command = ["node", "--experimental-detect-module", "--test", "--test-reporter=tap"]
    run = subprocess.run(
        [*command, *HERE.glob("*.test.mjs")],
        env=os.environ | {"RULE_CASE_PROPOSALS": str(proposals)},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "# skipped 0" in run.stdout
