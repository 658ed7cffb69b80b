import "./fake-page.mjs";
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readFile, withFormat } from "../../tiletell/web/static/js/notebook/file.js";
import { forAnki, forPleco } from "../../tiletell/web/static/js/notebook/flashcards.js";
import {
  addWord,
  meetWord,
  merge,
  remove,
} from "../../tiletell/web/static/js/notebook/notebook.js";
import {
  dueOn,
  dueWords,
  markDealt,
  markUsed,
  startAgain,
} from "../../tiletell/web/static/js/notebook/schedule.js";
import { CAT, day, fullNotebook, notebookWith, term } from "./notebooks.mjs";

// The clocks go forward here on day 14.
process.env.TZ = "America/New_York";

const texts = (entries) => entries.map(({ text }) => text);
const fileOf = (data) => new Blob([JSON.stringify(data)]);

test("each use of a due word makes it wait longer, up to sixty days", () => {
  const [word] = notebookWith(CAT).words;
  assert.equal(dueOn(word), day(1));
  for (const due of [2, 5, 12, 26, 56, 116, 176]) {
    markUsed(word, dueOn(word) + 1);
    assert.equal(dueOn(word), day(due));
  }
});

test("a use before the word is due changes nothing", () => {
  const [word] = notebookWith(CAT).words;
  markUsed(word, day(1, 21));
  markUsed(word, day(1, 23));
  assert.equal(dueOn(word), day(2));
});

test("a word that was dealt and not used waits a day, and may still be used today", () => {
  const { words } = notebookWith(CAT);
  markDealt(words[0], day(3, 9));
  assert.deepEqual([dueWords(words, day(3, 10)), dueWords(words, day(4))], [[], words]);
  markUsed(words[0], day(3, 11));
  assert.equal(words[0].step, 1);
});

test("a forgotten word is due at once, and before the day's new words", () => {
  const { words } = notebookWith(term("狗"), CAT);
  markUsed(words[1], day(1, 21));
  startAgain(words[1], day(1, 22));
  assert.deepEqual(texts(dueWords(words, day(1, 23))), ["猫", "狗"]);
});

test("a word that cannot be a target is never dealt", () => {
  const { words } = notebookWith(term("哈哈哈哈哈"), term("好好学习天天向上"), term("哈哈哈哈"));
  assert.deepEqual(texts(dueWords(words, day(9))), ["哈哈哈哈"]);
});

test("a removed word comes back if it is asked for, but not by being seen", () => {
  const notebook = notebookWith(CAT);
  remove(notebook, "words", ["猫"]);
  meetWord(notebook, CAT, day(2));
  assert.deepEqual(notebook.words, []);
  addWord(notebook, CAT, day(2));
  assert.deepEqual([texts(notebook.words), notebook.removed], [["猫"], []]);
});

test("merging keeps every word and sense, the first meeting and the latest review", () => {
  const here = notebookWith(term("还", "hái", "still"), CAT, term("狗"));
  remove(here, "words", ["猫", "狗"]);
  const there = fullNotebook();
  markUsed(addWord(there, term("还", "huán", "to give back"), day(4)), day(5));
  merge(here, there);
  const [word] = here.words;
  assert.deepEqual([texts(here.words), here.removed], [["还", "猫", "女儿"], ["狗"]]);
  assert.deepEqual(
    word.senses.map(({ pinyin }) => pinyin),
    ["hái", "huán"],
  );
  assert.deepEqual([word.met, dueOn(word)], [day(1, 20), day(6)]);
  assert.deepEqual([here.sentences, here.mistakes], [there.sentences, there.mistakes]);
  const once = structuredClone(here);
  merge(here, there);
  assert.deepEqual(here, once);
});

test("a file is read as editors save it", async () => {
  const text = `\ufeff${JSON.stringify(withFormat(fullNotebook()), null, 2).replaceAll("\n", "\r\n")}`;
  const utf16 = () => Buffer.from(text, "utf16le");
  for (const bytes of [Buffer.from(text), utf16(), utf16().swap16()])
    assert.deepEqual(await readFile(new Blob([bytes])), fullNotebook());
});

test("each release's file opens whole", async () => {
  const releases = new URL("../releases/", import.meta.url);
  const paths = readdirSync(releases).map((name) => new URL(`${name}/my-words.json`, releases));
  const files = paths.filter(existsSync).map((path) => readFileSync(path));
  assert.ok(files.length > 0);
  for (const file of files)
    assert.deepEqual(withFormat(await readFile(new Blob([file]))), JSON.parse(file));
});

test("a bad file is refused with its cause", async () => {
  const good = withFormat(fullNotebook());
  const withWord = (change) =>
    fileOf({ ...good, words: [good.words[0], { ...good.words[1], ...change }] });
  for (const [file, message] of [
    [new Blob([]), /not a whole My words file/],
    [fileOf(null), /not a whole My words file/],
    [fileOf(good).slice(0, -2), /not a whole My words file/],
    [new Blob([Buffer.from([0x22, 0xc3, 0xa8, 0xb0, 0x22])]), /not UTF-8/],
    [new Blob([" ".repeat(5_000_001)]), /over 5 MB/],
    [fileOf({ ...good, version: 2 }), /newer version/],
    [fileOf({ ...good, sentences: [null] }), /sentences 1, text/],
    [withWord({ step: 7 }), /words 2, step/],
    [withWord({ text: "//猫" }), /words 2, text/],
  ])
    await assert.rejects(readFile(file), message);
});

test("Anki gets a note for each word, sentence and mistake that has a fix", () => {
  const lines = forAnki(fullNotebook()).split("\n");
  assert.deepEqual(lines.slice(0, 2), ["#separator:Tab", "#html:true"]);
  assert.deepEqual(
    lines.filter((line) => !line.startsWith("#")),
    [
      "猫\tmāo<br>cat\ttiletell word HSK1",
      "女儿\tnǚ ér<br>daughter\ttiletell word",
      "猫来了\tmāo lái le<br>cat · to come · 了\ttiletell sentence",
      "✗ 不有猫\t✓ 没有猫<br>méi yǒu māo<br>Use 没.\ttiletell mistake",
      "",
    ],
  );
});

test("Pleco gets categories, both scripts, tone numbers and a card for each reading", () => {
  const notebook = fullNotebook();
  addWord(notebook, term("得", "de", "(links)"), day(1));
  addWord(notebook, term("得", "děi", "must"), day(1));
  assert.deepEqual(forPleco(notebook).split("\n"), [
    "//Tile & Tell/Words",
    "猫[貓]\tmao1\tcat",
    "女儿[女兒]\tnv3er2\tdaughter",
    "得\tde5\t(links)",
    "得\tdei3\tmust",
    "//Tile & Tell/Sentences",
    "猫来了[貓來了]\tmao1lai2le5\tcat · to come · 了",
    "//Tile & Tell/Mistakes",
    "没有猫[沒有貓]\tmei2you3mao1\t✗ 不有猫 · Use 没.",
    "",
  ]);
});

test("a gloss stays text in both exports", () => {
  const notebook = notebookWith(term("猫", "", '"a"\t<b>&\n#deck:x [sound:y]\ueab2'));
  assert.equal(
    forAnki(notebook).split("\n").at(-2),
    "猫\t&#34;a&#34; &#60;b&#62;&#38; #deck:x &#91;sound:y]\ttiletell word",
  );
  assert.equal(forPleco(notebook).split("\n")[1], '猫\t\t"a" <b>& #deck:x [sound:y]');
});
