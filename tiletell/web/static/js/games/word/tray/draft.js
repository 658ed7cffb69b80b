/**
 * A player's own arrangement: the order of the hand, and what lies in the tray.
 * The server knows a hand only as characters. Here each tile has an id, so that it keeps its place.
 */

/** @import { Group } from "../types.js" */
/** @import { Part } from "api-types" */

export const MIN_PHRASE = 3;

/** @typedef {{id: string, tile: string}} HeldTile */
/** @typedef {{offer: string, text: string}} Claim `offer` is the id of the claimed tile. */

/**
 * A tile or a laid group in the tray.
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} tiles
 * @property {string} meaning
 * @property {number} [group] Its number among the player's groups.
 * @property {boolean} [fixed] An approved phrase keeps its meaning.
 */

export class Draft {
  /** @type {HeldTile[]} */
  hand = [];
  /** Another seat's tile, which a claim can be composed with. @type {HeldTile | null} */
  offered = null;
  /** @type {Piece[]} */
  tray = [];
  /** Places in the tray where a new phrase begins. @type {number[]} */
  splits = [];
  note = "";
  explaining = false;
  /** Whether a tap picks a tile to discard instead of sending it to the tray. */
  picking = false;
  picked = "";
  /** The tiles of the last move sent: of two alike, the one that leaves. @type {string[]} */
  spent = [];
  /** A pending discard, and its place in the hand. @type {{held: HeldTile, place: number} | null} */
  leaving = null;
  /** Characters that auto-pass must not pass on. @type {string[]} */
  wanted = [];
  dealt = 0;
  /** A claim that has been sent, until it is judged or the tile is gone. @type {Claim | null} */
  claim = null;
  /** The meaning that was sent at last call. */
  lastLine = "";

  /** The hand, and the offered tile after it. */
  get available() {
    return this.offered ? [...this.hand, this.offered] : this.hand;
  }

  get tilesLeft() {
    return this.available.filter(({ id }) => !this.inTray(id)).length;
  }

  get hasGroups() {
    return this.tray.some((piece) => piece.group !== undefined);
  }

  /** The tray, cut at its splits. A split at its very end gives an empty last run. */
  get runs() {
    const starts = [0, ...this.splits];
    return starts.map((start, index) => this.tray.slice(start, starts[index + 1]));
  }

  /** @returns {Part[]} */
  get parts() {
    return this.runs
      .filter((run) => run.length > 0)
      .map((run) => ({
        tiles: run.map((piece) => piece.tiles).join(""),
        meaning: run.map((piece) => piece.meaning).join(""),
      }));
  }

  /** @param {string} id */
  inTray(id) {
    return this.tray.some((piece) => piece.id === id);
  }

  /**
   * Update the draft to the server's hand, changing as little as possible.
   * @param {string} hand
   * @param {HeldTile | null} offered
   * @param {boolean} [isPending] The tile that the hand lacks may come back, to the same place.
   */
  sync(hand, offered, isPending = false) {
    if (this.leaving) this.hand.splice(this.leaving.place, 0, this.leaving.held);
    const unmatched = [...hand];
    // Of tiles with the same character, those sorted last are removed.
    const keepFirst = [...this.hand].sort((a, b) => this.#removalRank(a) - this.#removalRank(b));
    const gone = keepFirst.filter(({ tile }) => {
      const index = unmatched.indexOf(tile);
      if (index >= 0) unmatched.splice(index, 1);
      return index < 0;
    });
    const [held] = isPending ? gone : [];
    this.leaving = held ? { held, place: this.hand.indexOf(held) } : null;
    const wasComposing = this.tray.length > 0;
    for (const { id } of gone) this.takeBack(id);
    if (this.offered && this.offered.id !== offered?.id) this.takeBack(this.offered.id);
    if (gone.length > 0) this.stopPicking();
    if (gone.length > 0 && wasComposing && this.tray.length === 0) this.clear();

    const drawn = unmatched.map((tile) => ({ id: `tile-${this.dealt++}`, tile }));
    this.hand = [...this.hand.filter((one) => !gone.includes(one)), ...drawn];
    this.offered = offered;
  }

  /** @param {HeldTile} held */
  #removalRank({ id }) {
    if (this.spent.includes(id)) return 2;
    return this.inTray(id) ? 0 : 1;
  }

  /** @param {HeldTile} held */
  addTile({ id, tile }) {
    this.tray.push({ id, tiles: tile, meaning: tile });
  }

  /**
   * A sentence is one run, and a gang gives it three characters.
   * @param {Group} group
   * @param {number} number
   */
  addGroup(group, number) {
    const fixed = group.kind === "phrase";
    const three = [...group.tiles].slice(0, 3).join("");
    const [tiles, meaning] = fixed ? [group.tiles, group.meaning] : [three, three];
    this.tray.push({ id: groupId(number), tiles, meaning, group: number, fixed });
    this.splits = [];
  }

  /** @param {string} id */
  takeBack(id) {
    const index = this.tray.findIndex((piece) => piece.id === id);
    if (index < 0) return;
    this.tray.splice(index, 1);
    const shifted = this.splits.map((split) => (split > index ? split - 1 : split));
    this.splits = [...new Set(shifted)].filter((split) => split > 0);
  }

  /**
   * @param {string} id
   * @param {number} offset Which character of the piece.
   * @param {string} character
   */
  setMeaning(id, offset, character) {
    const piece = this.tray.find((candidate) => candidate.id === id);
    if (!piece) return;
    piece.meaning = [...piece.meaning].map((old, at) => (at === offset ? character : old)).join("");
  }

  /**
   * Put just these phrases in the tray.
   * @param {Part[]} parts
   */
  arrange(parts) {
    this.clear();
    this.stopPicking();
    for (const held of this.spelling(parts.map((part) => part.tiles).join(""))) this.addTile(held);
    const meant = parts.flatMap(({ tiles, meaning = tiles }) => [...meaning]);
    this.tray.forEach((piece, index) => {
      piece.meaning = meant[index];
    });
    let end = 0;
    for (const { tiles } of parts.slice(0, -1)) {
      end += [...tiles].length;
      this.splits.push(end);
    }
  }

  /**
   * Put just this sentence in the tray.
   * @param {(string | number)[]} pieces Runs of tiles, and the numbers of groups.
   * @param {Group[]} groups
   */
  arrangeSentence(pieces, groups) {
    this.clear();
    this.stopPicking();
    const held = this.spelling(pieces.filter((piece) => typeof piece === "string").join(""));
    for (const piece of pieces) {
      if (typeof piece === "number") this.addGroup(groups[piece], piece);
      else for (const one of held.splice(0, [...piece].length)) this.addTile(one);
    }
  }

  /**
   * The tray's runs once the one that means `wrong` has become `fix`, or null if the tiles do not
   * allow it. Its puns, its laid groups and the tile on offer stay in it.
   * @param {string} wrong
   * @param {string} fix
   * @returns {Piece[][] | null}
   */
  corrected(wrong, fix) {
    const { runs } = this;
    const old = runs.find((run) => run.map(({ meaning }) => meaning).join("") === wrong);
    if (!old || [...fix].length < MIN_PHRASE) return null;
    const needed = old.filter(({ id, group }) => group !== undefined || id === this.offered?.id);
    const plain = this.available.map(({ id, tile }) => ({ id, tiles: tile, meaning: tile }));
    // A tile is taken from another phrase only if there is no other.
    const spare = plain.filter(({ id }) => !this.inTray(id));
    const mended = piecesFor(fix, [...needed, ...old, ...spare, ...plain]);
    /** @param {Piece} piece */
    const isUsed = (piece) => mended?.some(({ id }) => id === piece.id);
    if (!mended || !needed.every(isUsed)) return null;
    return runs.map((run) => (run === old ? mended : run.filter((piece) => !isUsed(piece))));
  }

  /** @param {Piece[][]} runs */
  setRuns(runs) {
    const filled = runs.filter((run) => run.length > 0);
    this.stopPicking();
    this.tray = filled.flat();
    this.splits = filled.slice(1).map((run) => this.tray.indexOf(run[0]));
  }

  /**
   * Tiles that spell these characters, using the one on offer before another like it.
   * @param {string} characters
   */
  spelling(characters) {
    const left = [...this.available].reverse();
    return [...characters].flatMap((character) => {
      const index = left.findIndex((held) => held.tile === character);
      return index < 0 ? [] : left.splice(index, 1);
    });
  }

  clear() {
    this.tray = [];
    this.splits = [];
    this.note = "";
    this.explaining = false;
  }

  stopPicking() {
    this.picking = false;
    this.picked = "";
  }

  /**
   * What the Split button would make of the splits: it starts a new phrase or, once every tile is
   * in the tray, steps through the ways to cut them.
   * @returns {number[] | null}
   */
  nextSplits() {
    if (this.hasGroups) return null;
    if (this.tilesLeft === 0) {
      const ways = waysToSplit(this.tray.length);
      const current = ways.findIndex((way) => way.join() === this.splits.join());
      return ways.length > 1 ? ways[(current + 1) % ways.length] : null;
    }
    const lastRun = this.runs[this.splits.length];
    if (lastRun.length === 0 && this.splits.length > 0) return this.splits.slice(0, -1);
    const fits = lastRun.length >= MIN_PHRASE && this.tilesLeft >= MIN_PHRASE;
    return fits ? [...this.splits, this.tray.length] : null;
  }
}

/** @param {number} number */
export function groupId(number) {
  return `group-${number}`;
}

/**
 * @param {{id: string}[]} items
 * @param {string} id
 * @param {number} index
 */
export function moveWithin(items, id, index) {
  const from = items.findIndex((item) => item.id === id);
  if (from >= 0) items.splice(index, 0, ...items.splice(from, 1));
}

/**
 * Pieces whose meanings make the text, preferring earlier candidates and using each id once.
 * @param {string} text
 * @param {Piece[]} candidates
 * @returns {Piece[] | null}
 */
function piecesFor(text, candidates) {
  if (!text) return [];
  const first = candidates.find(({ meaning }) => text.startsWith(meaning));
  if (!first) return null;
  const others = candidates.filter(({ id }) => id !== first.id);
  const rest = piecesFor(text.slice(first.meaning.length), others);
  return rest && [first, ...rest];
}

/**
 * Every way to cut a run into phrases, the fewest cuts first.
 * @param {number} length
 * @param {number} [start]
 * @returns {number[][]}
 */
function waysToSplit(length, start = 0) {
  /** @type {number[][]} */
  const ways = [[]];
  for (let cut = start + MIN_PHRASE; cut <= length - MIN_PHRASE; cut += 1) {
    ways.push(...waysToSplit(length, cut).map((rest) => [cut, ...rest]));
  }
  return ways.sort((a, b) => a.length - b.length);
}
