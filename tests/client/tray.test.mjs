import "./fake-page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { movesFor } from "../../tiletell/web/static/js/games/word/tray/moves.js";
import { draftOf, HAND, viewOf } from "./drafts.mjs";

const TURN = { types: ["lay", "discard"], turn: { seat: 0, gangs: "" } };
const CLAIM = { types: ["pass", "chi", "peng"], offer: { tile: "了" } };

function trayOf(view, draft) {
  const sent = [];
  const seat = { act: async (action) => sent.push(action) };
  const moves = () =>
    movesFor({ seat, view: viewOf(view), draft, edit: (change) => change(draft) });
  const buttons = () => moves().buttons.filter(Boolean);
  return {
    sent,
    hint: () => moves().hint,
    labels: () => buttons().map(({ label }) => label),
    button: (label) => buttons().find((button) => button.label === label),
  };
}

test("one tile in the tray can be discarded", async () => {
  const tray = trayOf(TURN, draftOf(HAND, { tray: ["了"] }));
  assert.deepEqual(tray.labels(), ["Clear", "Discard 了"]);
  await tray.button("Discard 了").run();
  assert.deepEqual(tray.sent, [{ type: "discard", tile: "了" }]);
});

test("a phrase is laid with its trimmed note", async () => {
  const draft = draftOf(HAND, { tray: ["猫上班"] });
  draft.note = " At a café ";
  const tray = trayOf(TURN, draft);
  await tray.button("Lay").run();
  assert.deepEqual(tray.sent, [
    { type: "lay", tiles: "猫上班", meaning: "猫上班", note: "At a café" },
  ]);
});

test("Lay is disabled with its reason while the phrase is too short", () => {
  const tray = trayOf(TURN, draftOf(HAND, { tray: ["上班"] }));
  assert.equal(tray.button("Lay").off, "A phrase needs at least three tiles.");
  assert.equal(tray.hint(), "A phrase needs at least three tiles.");
});

test("a rejection leaves only the discard", () => {
  const view = { types: ["discard"], turn: { seat: 0, rejected: true } };
  assert.deepEqual(trayOf(view, draftOf(HAND, { tray: ["我上班"] })).labels(), ["Discard"]);
});

test("Split starts a new phrase, and a second press removes the split", () => {
  const draft = draftOf(HAND, { tray: ["我上班"] });
  const tray = trayOf(TURN, draft);
  tray.button("Split").run();
  assert.deepEqual(draft.splits, [3]);
  tray.button("Split").run();
  assert.deepEqual(draft.splits, []);
});

test("sentence mode has no Split", () => {
  const tray = trayOf({ ...TURN, mode: "sentence" }, draftOf(HAND, { tray: ["我上班"] }));
  assert.deepEqual(tray.labels(), ["Clear", "Explain", "Discard…", "Lay"]);
});

test("the main button is Peng if it is possible, and otherwise Pass", () => {
  const main = (types) => {
    const tray = trayOf({ ...CLAIM, types }, draftOf("了了你好吗", { offered: "了" }));
    return tray.labels().filter((label) => tray.button(label).look === "primary");
  };
  assert.deepEqual([main(["pass", "peng"]), main(["pass"])], [["Peng"], ["Pass"]]);
});

test("a sent claim is shown until it is judged", async () => {
  const draft = draftOf("了了你好吗", { offered: "了" });
  await trayOf(CLAIM, draft).button("Peng").run();
  assert.equal(trayOf({}, draft).hint(), "Sent: 了了了. Waiting for the others.");
});

test("at last call any number of tiles may be left, and using them all is no win", async () => {
  for (const tiles of [[...HAND].slice(1), [...HAND]]) {
    const view = { types: ["pass", "lay"], phase: "last_call", win: {} };
    const tray = trayOf(view, draftOf(HAND, { tray: [tiles.join("")] }));
    await tray.button("Lay").run();
    assert.deepEqual([tray.sent[0].type, tray.sent[0].tiles], ["lay", tiles.join("")]);
  }
});
