import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft, moveWithin } from "../../tiletell/web/static/js/games/word/tray/draft.js";
import { draftOf, HAND } from "./drafts.mjs";

const handOf = (draft) => draft.hand.map(({ tile }) => tile).join("");
const trayOf = (draft) => draft.parts.map(({ tiles }) => tiles);

test("a drawn tile goes last, and the player's order stays", () => {
  const draft = draftOf("我家小");
  moveWithin(draft.hand, draft.hand[2].id, 0);
  draft.sync("猫我家小", null);
  assert.equal(handOf(draft), "小我家猫");
});

test("of two alike, the tile that was sent is the one that leaves", () => {
  const draft = draftOf("好我好");
  draft.spent = [draft.hand[0].id];
  draft.sync("好我", null);
  assert.equal(handOf(draft), "我好");
});

test("of two alike, a timeout takes the tile that is not in the tray", () => {
  const draft = draftOf("好我好", { tray: ["好"] });
  draft.sync("好我", null);
  assert.deepEqual([handOf(draft), trayOf(draft)], ["我好", ["好"]]);
});

test("a tile that is no longer on offer leaves the tray, and the rest stays", () => {
  const draft = draftOf("你好吗", { offered: "了", tray: ["你好了"] });
  draft.sync("你好吗", null);
  assert.deepEqual(trayOf(draft), ["你好"]);
});

test("the note is cleared once its phrase is laid", () => {
  const draft = draftOf(HAND, { tray: ["我上班"] });
  draft.note = "Every day";
  draft.sync(HAND, null);
  assert.equal(draft.note, "Every day");
  draft.sync("家小猫也不想了", null);
  assert.deepEqual([draft.note, trayOf(draft)], ["", []]);
});

test("the tile on offer is used before a held one like it", () => {
  assert.equal(draftOf("了你好", { offered: "了", tray: ["你好了"] }).inTray("offer"), true);
});

test("taking a tile back keeps the split between the same phrases", () => {
  const draft = draftOf(HAND, { tray: ["我家小猫", "不想上班"] });
  draft.takeBack(draft.tray[0].id);
  assert.deepEqual(trayOf(draft), ["家小猫", "不想上班"]);
});

test("a homophone changes the meaning and not the tiles", () => {
  const draft = draftOf("猫吃雨", { tray: ["猫吃雨"] });
  draft.setMeaning(draft.tray[2].id, 0, "鱼");
  assert.deepEqual(draft.parts, [{ tiles: "猫吃雨", meaning: "猫吃鱼" }]);
});

test("a split needs three tiles before it and three left for after it", () => {
  const splitsAfter = (tiles) => draftOf(HAND, { tray: [tiles] }).nextSplits();
  assert.deepEqual(["我家", "我家小", "我家小猫也不想", "我家小猫也不想上"].map(splitsAfter), [
    null,
    [3],
    [7],
    null,
  ]);
});

test("a full tray steps through every way to split it, fewest phrases first", () => {
  const draft = draftOf(HAND, { tray: [HAND] });
  const shapes = Array.from({ length: 9 }, () => {
    draft.splits = draft.nextSplits();
    return draft.runs.map((run) => run.length).join("+");
  });
  assert.equal(shapes.join(" "), "3+7 4+6 5+5 6+4 7+3 3+3+4 3+4+3 4+3+3 10");
});

test("a gang gives a sentence three characters, and a sentence cannot be split", () => {
  const draft = draftOf("他笑了");
  draft.arrangeSentence(["他", 0, "笑了"], [{ kind: "gang", tiles: "哈哈哈哈" }]);
  assert.deepEqual([trayOf(draft), draft.nextSplits()], [["他哈哈哈笑了"], null]);
});

test("a draft saved by an earlier page is restored", () => {
  const hand = [{ id: "tile-0", tile: "猫" }];
  const tray = [{ id: "tile-0", tiles: "猫", meaning: "毛" }];
  const draft = Object.assign(new Draft(), { hand, tray, dealt: 1 });
  draft.sync("猫了", null);
  assert.deepEqual(draft.parts, [{ tiles: "猫", meaning: "毛" }]);
  assert.deepEqual(draft.hand[1], { id: "tile-1", tile: "了" });
});

function correct(draft, wrong, fix) {
  const runs = draft.corrected(wrong, fix);
  if (runs) draft.setRuns(runs);
  return runs && trayOf(draft);
}

test("a fix takes tiles from the hand, or else from another phrase", () => {
  const tray = ["我不有钱", "他没来了"];
  const spare = draftOf("我不有钱他没来了没", { tray });
  assert.deepEqual(correct(spare, "我不有钱", "我没有钱"), ["我没有钱", "他没来了"]);
  const short = draftOf("我不有钱他没来了", { tray });
  assert.deepEqual(correct(short, "我不有钱", "我没有钱"), ["我没有钱", "他来了"]);
});

test("there is no fix without its tiles, or without the tile that is claimed", () => {
  const tray = ["我不有钱"];
  assert.equal(correct(draftOf("我不有钱", { tray }), "我不有钱", "我没有钱"), null);
  const claim = (hand, offered) => draftOf(hand, { tray, offered });
  assert.equal(correct(claim("我没有钱", "不"), "我不有钱", "我没有钱"), null);
  assert.deepEqual(correct(claim("我不没有", "钱"), "我不有钱", "我没有钱"), ["我没有钱"]);
});

test("a fix keeps a pun, and a laid group whole", () => {
  const draft = draftOf("我不没有前");
  draft.arrange([{ tiles: "我不有前", meaning: "我不有钱" }]);
  correct(draft, "我不有钱", "我没有钱");
  assert.deepEqual(draft.parts, [{ tiles: "我没有前", meaning: "我没有钱" }]);

  const sentence = draftOf("不没有钱");
  sentence.arrangeSentence([0, "不有钱"], [{ kind: "phrase", tiles: "我的猫", meaning: "我的猫" }]);
  assert.equal(correct(sentence, "我的猫不有钱", "我猫没有钱"), null);
  assert.deepEqual(correct(sentence, "我的猫不有钱", "我的猫没有钱"), ["我的猫没有钱"]);
});
