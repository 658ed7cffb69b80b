import assert from "node:assert/strict";
import { test } from "node:test";
import {
  isTakenBack,
  withPendingDiscard,
} from "../../tiletell/web/static/js/room/table/pending-discard.js";
import { draftOf } from "./drafts.mjs";

function turnWith(hand, turn = {}) {
  return {
    round: 1,
    seat: 1,
    hand,
    phase: "turn",
    prompt: { id: "7", types: ["discard"] },
    device: null,
    table: { wall: 40, discards: "雨", offer: null, turn: { seat: 1, ...turn } },
  };
}

const discarding = (view, tile) => withPendingDiscard(view, { type: "discard", tile });
const tilesOf = (draft) => draft.hand.map(({ tile }) => tile).join("");

test("a pending discard moves one tile from the hand to the pool, and asks nothing", () => {
  const sent = turnWith("了我了");
  const { hand, prompt, pending, table } = discarding(sent, "了");
  assert.deepEqual([hand, prompt, pending], ["我了", null, "了"]);
  assert.deepEqual([table.turn, table.offer], [null, { seat: 1, tile: "了" }]);
  assert.deepEqual([table.wall, table.discards], [40, "雨"]);
  assert.deepEqual(sent, turnWith("了我了"));
});

test("a classic hand loses its first, middle or last tile and one space", () => {
  const hands = ["1s", "2s", "S"].map((tile) => discarding(turnWith("1s 2s 2s S"), tile).hand);
  assert.deepEqual(hands, ["2s 2s S", "1s 2s S", "1s 2s 2s"]);
});

test("the distance to a win is the one that the server gave for that discard", () => {
  const prospects = { "1s": { distance: 1, waits: ["S"] }, S: { distance: 3, waits: [] } };
  assert.equal(discarding(turnWith("1s S", { prospects }), "1s").table.prospect, prospects["1s"]);
});

test("no other answer changes the view, and nor does a discard from a covered hand", () => {
  const view = turnWith("了我");
  const covered = { ...turnWith(""), device: { covered: true } };
  assert.equal(withPendingDiscard(view, null), view);
  assert.equal(withPendingDiscard(view, { type: "gang", tile: "了" }), view);
  assert.equal(discarding(covered, "了"), covered);
});

test("a discard is taken back only if the same hand has that copy again", () => {
  const sent = turnWith("了我了");
  const pending = discarding(sent, "了");
  assert.ok(isTakenBack(pending, sent));
  assert.ok(isTakenBack(pending, turnWith("了了")), "a timeout discarded another tile");
  assert.ok(!isTakenBack(pending, turnWith("我了")), "it is confirmed");
  assert.ok(!isTakenBack(pending, pending));
  assert.ok(!isTakenBack(pending, { ...sent, round: 2 }));
  assert.ok(!isTakenBack(pending, { ...sent, seat: 0 }));
  assert.ok(!isTakenBack(null, sent));
});

function draftDiscarding(hand, place) {
  const draft = draftOf(hand);
  const held = draft.hand[place];
  draft.addTile(held);
  draft.spent = [held.id];
  draft.sync(hand.replace(held.tile, ""), null, true);
  return draft;
}

test("a refused tile returns to its place in the hand, however many views came meanwhile", () => {
  const draft = draftDiscarding("了我了家", 2);
  draft.sync("我了家", null, true);
  assert.deepEqual([tilesOf(draft), draft.tray], ["了我家", []]);
  draft.sync("了我了家", null);
  assert.deepEqual(draft.hand, draftOf("了我了家").hand);
});

test("a confirmed tile stays gone, and the next one like it comes last", () => {
  const draft = draftDiscarding("了我家", 0);
  draft.sync("我家", null);
  draft.sync("我家了", null);
  assert.equal(tilesOf(draft), "我家了");
});

test("a phrase that is prepared while a discard is pending is kept", () => {
  for (const hand of ["我家", "了我家"]) {
    const draft = draftDiscarding("了我家", 0);
    draft.addTile(draft.hand[1]);
    draft.sync(hand, null);
    assert.deepEqual(draft.parts, [{ tiles: "家", meaning: "家" }]);
  }
});
