import "./fake-page.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { partsToJudge, trayAction } from "../../tiletell/web/static/js/games/word/tray/proposal.js";
import { draftOf, HAND, viewOf } from "./drafts.mjs";

/** The server's refusals that the tray also makes, with the reason that it gives. */
const REFUSALS = {
  too_short: /at least three tiles/,
  leaves_too_few: /That would leave [12] /,
  chi_not_allowed: /only the next seat may chi/,
  discard_not_used: /tap it and make a phrase with it/,
  incomplete_win: /That would leave 1 |Tap your laid groups/,
  sentence_required: /Tap your laid groups/,
};

test("several phrases must use every tile", () => {
  const { off } = trayAction(viewOf(), draftOf(HAND, { tray: ["我家小猫", "不想上"] }));
  assert.equal(off, "Several phrases make a win: use every tile.");
});

test("each phrase of a win needs three tiles", () => {
  const { off } = trayAction(viewOf(), draftOf(HAND, { tray: ["我家小猫也不想了", "上班"] }));
  assert.equal(off, "A phrase needs at least three tiles.");
});

test("a sentence uses every tile in the hand", () => {
  const groups = [{ kind: "peng", tiles: "哈哈哈" }];
  const draft = draftOf("他笑了吗");
  draft.arrangeSentence(["他", 0, "笑了"], groups);
  assert.equal(
    trayAction(viewOf({ groups }), draft).off,
    "A sentence uses every tile in your hand.",
  );
});

test("only a win takes a tile from a gang", () => {
  const view = viewOf({ offer: { upgrade: true } });
  const { off } = trayAction(view, draftOf("我很你他的", { offered: "好", tray: ["我很好"] }));
  assert.equal(off, "Only a win can take a tile from a gang.");
});

test("three of the tile on offer are not judged in a win", () => {
  const draft = draftOf("了了我上班", { offered: "了", tray: ["了了了", "我上班"] });
  assert.deepEqual(partsToJudge(draft), [{ tiles: "我上班", meaning: "我上班" }]);
});

const proposalsFile = process.env.RULE_CASE_PROPOSALS;
const skip = !proposalsFile && "needs the server's views, which test_units.py supplies";

test("the tray agrees with the shared rule cases", { skip }, async (suite) => {
  const proposals = JSON.parse(readFileSync(proposalsFile, "utf8"));
  const checked = proposals.filter(({ refused }) => !refused || refused in REFUSALS);
  const codes = new Set(checked.map(({ refused }) => refused));
  assert.deepEqual(codes, new Set([null, ...Object.keys(REFUSALS)]));

  for (const { name, view, action, refused } of checked) {
    await suite.test(name, () => {
      const { groups } = view.table.places[view.seat];
      const draft = draftOf(view.hand, { offered: view.table.offer?.tile });
      if (action.sentence) draft.arrangeSentence(action.sentence, groups);
      else draft.arrange(action.phrases ?? [action]);

      const { action: sent, off } = trayAction(view, draft);
      if (refused) {
        assert.equal(sent, undefined);
        assert.match(off, REFUSALS[refused]);
      } else {
        assert.equal(off, undefined);
        assert.deepEqual(tilesOf(sent), tilesOf(action));
        assert.equal(sent.type, draft.tilesLeft === 0 ? "win" : action.type);
      }
    });
  }
});

/** The tray sends a sentence tile by tile, and any move that empties the hand as a win. */
function tilesOf({ sentence, phrases, tiles }) {
  return sentence ? [sentence.join("")] : (phrases?.map((phrase) => phrase.tiles) ?? [tiles]);
}
