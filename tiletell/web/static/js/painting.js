/** A ruling painted as a picture, in the table's own colours and type. */

import { han, written, writtenTiles } from "./script.js";
import { pinyin } from "./tiles.js";

/** @import { Part } from "./room/types.js" */
/** @typedef {{title: string, parts: Part[], note: string}} Subject */
/** @typedef {CanvasRenderingContext2D} Brush */

const WIDTH = 1080;
const MARGIN = 56;
const INNER = 860;
const TILES_A_ROW = 7;
const NOTE_LINE = 58;

/** @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** @param {Subject} subject */
export function paint({ title, parts, note }) {
  const canvas = document.createElement("canvas");
  const brush = /** @type {Brush} */ (canvas.getContext("2d"));
  const rows = parts.flatMap(rowsOf);
  const size = Math.min(156, INNER / Math.max(...rows.map((row) => row.length)));
  const noteFont = `40px ${token("plain")}`;
  brush.font = noteFont;
  const noteLines = note ? wrap(brush, `“${note}”`) : [];
  const content = 150 + rows.length * size * 1.42 + 130 + noteLines.length * NOTE_LINE + 190;

  canvas.width = WIDTH;
  canvas.height = Math.max(WIDTH, content + 2 * MARGIN + 120);
  canvas.lang = han;
  brush.textAlign = "center";
  brush.textBaseline = "middle";
  const cardHeight = canvas.height - 2 * MARGIN - 70;
  paintTable(brush, canvas.height, cardHeight);

  let y = MARGIN + (cardHeight - content) / 2;
  write(brush, title, WIDTH / 2, y + 70, `64px ${token("brush")}`, token("cinnabar"));
  y += 150;
  for (const row of rows) {
    const left = (WIDTH - row.length * size) / 2;
    row.forEach((tile, index) => {
      paintTile(brush, tile, left + index * size, y, size);
    });
    y += size * 1.42;
  }
  paintMeaning(brush, parts, y + 60);
  y += 130;
  for (const line of noteLines) {
    write(brush, line, WIDTH / 2, y + NOTE_LINE / 2, noteFont, token("ink-soft"));
    y += NOTE_LINE;
  }
  paintSeal(brush, WIDTH / 2, y + 95);
  return canvas;
}

/**
 * A long sentence takes two rows, so that its tiles stay legible in a chat's thumbnail.
 * @param {Part} part
 */
function rowsOf(part) {
  const tiles = writtenTiles(part);
  const half = Math.ceil(tiles.length / 2);
  return tiles.length > TILES_A_ROW ? [tiles.slice(0, half), tiles.slice(half)] : [tiles];
}

/**
 * @param {Brush} brush
 * @param {number} height
 * @param {number} cardHeight
 */
function paintTable(brush, height, cardHeight) {
  const felt = brush.createRadialGradient(WIDTH / 2, height / 2, 0, WIDTH / 2, height / 2, height);
  felt.addColorStop(0, token("felt-light"));
  felt.addColorStop(0.8, token("felt-dark"));
  slab(brush, felt, 0, 0, WIDTH, height, 0);
  slab(brush, token("paper"), MARGIN, MARGIN, WIDTH - 2 * MARGIN, cardHeight, 44);
  const name = `Tile & Tell · ${written("文字麻将")}`;
  write(brush, name, WIDTH / 2, height - 62, `44px ${token("brush")}`, token("gold"));
}

/**
 * @param {Brush} brush
 * @param {ReturnType<typeof writtenTiles>[number]} tile
 * @param {number} left
 * @param {number} top
 * @param {number} size
 */
function paintTile(brush, { face, isPun, shownFace }, left, top, size) {
  const [x, width, height, radius] = [left + 3, size - 6, size * 1.16, size * 0.13];
  const ivory = brush.createLinearGradient(0, top, 0, top + height);
  ivory.addColorStop(0, token("tile-light"));
  ivory.addColorStop(1, token("tile-dark"));
  slab(brush, token("tile-back"), x, top + size * 0.11, width, height, radius);
  slab(brush, token("tile-edge"), x, top, width, height + size * 0.05, radius);
  slab(brush, ivory, x + 2, top + 2, width - 4, height - 2, radius);
  const middle = left + size / 2;
  const ink = token(isPun ? "cinnabar" : "ink");
  write(brush, shownFace, middle, top + height * 0.6, `${size * 0.64}px ${token("brush")}`, ink);
  const small = `${size * 0.18}px ${token("plain")}`;
  write(brush, pinyin[face] ?? "", middle, top + height * 0.16, small, token("ink-soft"));
}

/**
 * @param {Brush} brush
 * @param {Part[]} parts
 * @param {number} y
 */
function paintMeaning(brush, parts, y) {
  const comma = { isPun: false, shownMeant: "，" };
  const characters = parts.flatMap((part) => [comma, ...writtenTiles(part)]).slice(1);
  const size = Math.min(76, INNER / characters.length);
  characters.forEach(({ isPun, shownMeant }, index) => {
    const x = WIDTH / 2 + (index + 0.5 - characters.length / 2) * size;
    const ink = token(isPun ? "cinnabar" : "ink");
    write(brush, shownMeant, x, y, `${size}px ${token("brush")}`, ink);
    if (isPun) slab(brush, ink, x - size * 0.45, y + size * 0.58, size * 0.9, 4, 2);
  });
}

/**
 * @param {Brush} brush
 * @param {number} x
 * @param {number} y
 */
function paintSeal(brush, x, y) {
  brush.translate(x, y);
  brush.rotate(-0.16);
  slab(brush, token("cinnabar"), -66, -66, 132, 132, 16);
  slab(brush, token("paper"), -59, -59, 118, 118, 11);
  slab(brush, token("cinnabar"), -55, -55, 110, 110, 8);
  write(brush, "准", 0, 2, `bold 90px ${token("brush")}`, token("paper"));
}

/**
 * @param {Brush} brush
 * @param {string | CanvasGradient} fill
 * @param {[x: number, y: number, width: number, height: number, radius: number]} box
 */
function slab(brush, fill, ...box) {
  brush.fillStyle = fill;
  brush.beginPath();
  brush.roundRect(...box);
  brush.fill();
}

/**
 * @param {Brush} brush
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} font
 * @param {string} ink
 */
function write(brush, text, x, y, font, ink) {
  brush.font = font;
  brush.fillStyle = ink;
  brush.fillText(text, x, y, INNER);
}

/**
 * Lines break between words or Chinese characters, and never before punctuation.
 * @param {Brush} brush
 * @param {string} text
 */
function wrap(brush, text) {
  const lines = [""];
  for (const word of text.match(/\s*“?(?:[\p{sc=Latin}\d']{1,20}|\S)\p{P}{0,3}/gu) ?? []) {
    const longer = lines[lines.length - 1] + word;
    if (brush.measureText(longer).width <= INNER) lines[lines.length - 1] = longer;
    else lines.push(word.trimStart());
  }
  return lines;
}
