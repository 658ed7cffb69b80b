import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../tiletell/web/static/js/games/solitaire/game.js";
import { neighbour } from "../../tiletell/web/static/js/games/solitaire/keyboard-cursor.js";
import { clockText } from "../../tiletell/web/static/js/games/solitaire/stopwatch.js";

/** One row of tiles. `above` lists the places that cover each place. */
function row(text, { above = {}, steps = [], done = 0 } = {}) {
  const faces = text.split(" ");
  const places = faces.map((_face, place) => ({
    x: 2 * place,
    y: 0,
    above: above[place] ?? [],
    left: place > 0 ? [place - 1] : [],
    right: place + 1 < faces.length ? [place + 1] : [],
  }));
  return new Game({ places, faces }, { steps, done });
}

test("a tile with a neighbour on each side is blocked", () => {
  assert.deepEqual(row("E S S E").free(), [0, 3]);
});

test("a covered tile is blocked", () => {
  assert.deepEqual(row("E S S E", { above: { 0: [1] } }).free(), [3]);
});

test("taking a pair scores two and frees its neighbours", () => {
  const game = row("E S S E");
  assert.deepEqual(game.moves(), [[0, 3]]);
  game.play({ pair: [0, 3] });
  assert.deepEqual([game.score, game.tilesLeft, game.moves()], [2, 2, [[1, 2]]]);
});

test("any two flowers match, and any two seasons, but not one of each", () => {
  const pairs = ["f1 f4", "j2 j3", "f1 j1", "1m 2m"];
  assert.deepEqual(
    pairs.map((pair) => row(pair).matches(0, 1)),
    [true, true, false, false],
  );
});

test("a tile does not match itself", () => {
  assert.equal(row("E E").matches(0, 0), false);
});

test("undone steps can be redone until a new one is played", () => {
  const game = row("E S S E", { steps: [{ pair: [0, 3] }, { pair: [1, 2] }], done: 2 });
  game.goTo(-1);
  assert.equal(game.tilesLeft, 4);
  game.goTo(9);
  assert.deepEqual([game.done, game.tilesLeft], [2, 0]);
  game.goTo(0);
  game.play({ pair: [3, 0] });
  assert.deepEqual(game.steps, [{ pair: [3, 0] }]);
});

test("a position starts from the latest shuffle, which can be undone", () => {
  const shuffled = [null, "S", "W", "W", "S", null];
  const steps = [{ pair: [0, 5] }, { shuffled }, { pair: [1, 4] }];
  const game = row("E S W S W E", { steps, done: 3 });
  assert.deepEqual(game.position, { faces: shuffled, taken: [[1, 4]], since: 2 });
  game.goTo(1);
  assert.deepEqual(game.faces, [null, "S", "W", "S", "W", null]);
});

test("the arrow keys skip blocked tiles and wrap round", () => {
  const game = row("E S S E");
  assert.equal(neighbour(game, 0, "ArrowRight"), 3);
  assert.equal(neighbour(game, 3, "ArrowRight"), 0);
  assert.equal(neighbour(game, 0, "ArrowLeft"), 3);
});

test("the clock shows whole minutes and seconds", () => {
  assert.deepEqual([999, 65_000, 3_600_000].map(clockText), ["0:00", "1:05", "60:00"]);
});
