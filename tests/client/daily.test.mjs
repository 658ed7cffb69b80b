import "./fake-page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { hintsFor } from "../../tiletell/web/static/js/pages/daily/hints.js";
import {
  dayName,
  progressOf,
  saveHints,
  saveSplit,
  streak,
} from "../../tiletell/web/static/js/pages/daily/progress.js";

test("hints give the shape, then each phrase's tiles and order", () => {
  const [shape, ...steps] = hintsFor(["我上班", "小猫吃鱼"]);
  assert.equal(shape.text, "One way to split them is 3 + 4.");
  assert.deepEqual(
    steps.map(({ marks, arranges }) => marks ?? arranges),
    ["我上班", ["我上班"], ["我上班", "小猫吃鱼"]],
  );
});

test("the day before the first of January is in the previous year", () => {
  assert.equal(dayName(1, new Date(2027, 0, 1, 0, 5)), "2026-12-31");
});

test("only a better split replaces the result and its count of hints", () => {
  saveSplit("7", { points: 50, phrases: ["first"] });
  saveHints("7", 2);
  saveSplit("7", { points: 34, phrases: ["worse"] });
  assert.deepEqual(progressOf("7"), { points: 50, phrases: ["first"], hints: 0, hintsInAll: 2 });
  saveSplit("7", { points: 58, phrases: ["better"] });
  assert.deepEqual(progressOf("7"), { points: 58, phrases: ["better"], hints: 2, hintsInAll: 2 });
});

test("a missed day ends a streak, but an unsolved today does not", () => {
  for (const daysAgo of [1, 2, 4]) saveSplit(dayName(daysAgo), { points: 34, phrases: [] });
  assert.equal(streak(), 2);
  saveSplit(dayName(), { points: 34, phrases: [] });
  assert.equal(streak(), 3);
});
