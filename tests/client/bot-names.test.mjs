import "./fake-page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { storedName } from "../../tiletell/web/static/js/components/bot-names.js";
import { parse } from "../../tiletell/web/static/js/lib/api.js";

const received = (reply) => parse(JSON.stringify(reply));

test("bots are renamed in every reply, and people and phrases are not", () => {
  const people = ["小兔", "Bear"].map((name) => ({ name, bot: null }));
  const bots = ["小狗", "小兔 2", "小熊"].map((name) => ({ name, bot: "easy" }));
  const { players } = received({ players: [...people, ...bots] });
  assert.deepEqual(
    players.map(({ name }) => name),
    ["小兔", "Bear", "Puppy", "Rabbit 2", "小熊"],
  );
  assert.deepEqual(players.map(storedName), ["小兔", "Bear", "小狗", "小兔 2", "小熊"]);
  assert.deepEqual(
    received({ names: ["小兔", "小狗"], picks: [{ owner: "小狗", meaning: "小狗" }] }),
    {
      names: ["小兔", "Puppy"],
      picks: [{ owner: "Puppy", meaning: "小狗" }],
    },
  );
});
