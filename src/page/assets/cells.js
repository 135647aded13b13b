// The world's cells: what they are called, where they are in the picture, and what their blocks say of them. What
// needs a block that has not come gives undefined, and what finds no cell gives null.
/* exported Cells */
"use strict";

const DIGITS_PER_CELL = 9;
const CELL_FLAGS = {fresh: 1, road: 2, mainRoad: 4, water: 8};
const MOST_KEPT_BLOCKS = 64;

/** @typedef {{row: number, col: number}} Offset */
/** @typedef {Offset & {block: CellBlock} & Record<"index" | "code" | "lift" | "mask" | "flags", number>} Cell */

/**
 * @param {Areas} areas
 * @param {number} index
 */
function areaAt({runs, list}, index) {
  let run = 0;
  for (let end = runs[0]; end <= index; end += runs[run]) {
    run += 2;
  }
  return runs[run + 1] > 0 ? list[runs[run + 1] - 1] : null;
}

class Cells {
  /**
   * @param {MapSource} source
   * @param {() => void} onChange
   */
  constructor(source, onChange) {
    this.world = source.world;
    this.side = source.blockSide;
    this.isFlat = false; // As the tiles in view are.
    this.requests = new Requests(([row, col], signal) => source.block(row, col, signal), MOST_KEPT_BLOCKS, onChange);
  }

  /** @param {Offset} cell Users count rows and columns in the whole world, even on a crop of it. */
  inWhole({row, col}) {
    return [row + this.world.origin[0], col + this.world.origin[1]];
  }

  /** @param {number[]} numbers */
  fromWhole([row, col]) {
    return {row: row - this.world.origin[0], col: col - this.world.origin[1]};
  }

  /** @param {Offset} cell */
  labelOf(cell) {
    return this.inWhole(cell).reverse().map(count => String(count + 1).padStart(this.world.label_digits, "0")).join("");
  }

  /**
   * The cell that a label, `row,col` or what the card prints stands for, whether or not it is on the map.
   * @param {string} text
   */
  read(text) {
    const digits = this.world.label_digits;
    const row = text.match(/\brow\s*(\d+)/i), col = text.match(/\bcol(?:umn)?\s*(\d+)/i);
    const pair = row && col ? [row[1], col[1]] : text.match(/^\(?(\d+)[\s,]+(\d+)\)?$/)?.slice(1);
    const label = text.match(new RegExp(`^(?:hex\\s*)?(\\d{${digits}})\\.?(\\d{${digits}})$`, "i"));
    return pair ? this.fromWhole(pair.map(Number))
                : label && this.fromWhole([Number(label[2]) - 1, Number(label[1]) - 1]);
  }

  /** @param {Offset} cell */
  has({row, col}) {
    const {cells} = this.world;
    return row >= cells.row && row < cells.row + cells.rows && col >= cells.col && col < cells.col + cells.cols;
  }

  /**
   * @param {Offset} offset
   * @returns {Cell | null | undefined}
   */
  at({row, col}) {
    if (!this.has({row, col})) {
      return null;
    }
    const down = row - this.world.cells.row, across = col - this.world.cells.col;
    const block = this.requests.get(Math.floor(down / this.side), Math.floor(across / this.side));
    if (!block) {
      return undefined;
    }
    const index = down % this.side * block.cols + across % this.side;
    const [code, lift, mask, flags] = [[0, 2], [2, 4], [4, 8], [8, 9]].map(([first, end]) =>
      parseInt(block.cells.slice(index * DIGITS_PER_CELL + first, index * DIGITS_PER_CELL + end), 16));
    return code > 0 ? {row, col, block, index, code, lift, mask, flags} : null;
  }

  /** @param {Cell} cell */
  factsOf({row, col, block, index, code, flags}) {
    const water = areaAt(block.waters, index);
    const isWater = (flags & CELL_FLAGS.water) !== 0, isFresh = (flags & CELL_FLAGS.fresh) !== 0;
    return {terrain: this.world.terrain[code],
            isWater,
            isLake: isWater && (isFresh || water?.kind === "lake"),
            hasRiver: !isWater && isFresh,
            hasWay: (flags & CELL_FLAGS.road) !== 0,
            isMainWay: (flags & CELL_FLAGS.mainRoad) !== 0,
            water,
            realm: areaAt(block.realms, index),
            places: block.places.filter(place => place.row === row && place.col === col)};
  }

  /** @param {Offset & {lift?: number}} cell The corner of its sprite, before the picture is enlarged. */
  cornerOf({row, col, lift = 0}) {
    const {world} = this;
    return {x: world.left + col * world.step_x + (row & 1) * world.row_off_x, y: world.top + row * world.step_y - lift};
  }

  /** @param {Offset & {lift?: number}} cell */
  centreOf(cell) {
    const {x, y} = this.cornerOf(cell);
    return {x: (x + this.world.centre_x) * this.world.scale, y: (y + this.world.centre_y) * this.world.scale};
  }

  /** @param {Cell} cell */
  shownCentreOf(cell) {
    return this.centreOf(this.isFlat ? {...cell, lift: 0} : cell);
  }

  /** @param {Cell} cell */
  outlineOf(cell) {
    const {step_x, step_y, face_h, scale} = this.world;
    const w = step_x * scale / 2, h = face_h * scale / 2, side = step_y * scale - h;
    const centre = this.shownCentreOf(cell);
    return [[0, -h], [w, -side], [w, side], [0, h], [-w, side], [-w, -side]]
      .map(([x, y]) => ({x: centre.x + x, y: centre.y + y}));
  }

  /**
   * @param {Cell} cell
   * @param {number} mask
   * @param {Point} pixel Before the picture is enlarged.
   */
  covers(cell, mask, pixel) {
    const {tile_w, tile_h, masks} = this.world;
    const corner = this.cornerOf(cell);
    const x = pixel.x - corner.x, y = pixel.y - corner.y;
    let rest = y * tile_w + x;
    return x >= 0 && y >= 0 && x < tile_w && y < tile_h && masks[mask].findIndex(run => (rest -= run) < 0) % 2 === 1;
  }

  /**
   * @param {Cell} cell
   * @param {Point} pixel
   */
  markCovers(cell, pixel) {
    const {marks} = cell.block;
    return marks.some((index, at) => at % 2 === 0 && index === cell.index && this.covers(cell, marks[at + 1], pixel));
  }

  /** @param {Point} pixel The cells whose sprites may cover it, the last drawn first. */
  near({x, y}) {
    const {left, top, step_x, step_y, row_off_x, tile_w, tile_h, most_lift} = this.world;
    const found = [];
    for (let row = Math.floor((y - top + most_lift) / step_y); top + row * step_y + tile_h > y; row--) {
      const start = left + (row & 1) * row_off_x;
      for (let col = Math.floor((x - start) / step_x); start + col * step_x + tile_w > x; col--) {
        found.push(this.at({row, col}));
      }
    }
    return found.includes(undefined) ? undefined : found.filter(cell => !!cell);
  }

  /** @param {Point} point Of the full picture. It gives the cell whose own pixel that is. */
  under(point) {
    const {width, height, scale} = this.world;
    if (!(point.x >= 0 && point.y >= 0 && point.x < width && point.y < height)) {
      return null;
    }
    if (this.isFlat) {
      const row = Math.round((point.y - this.centreOf({row: 0, col: 0}).y) / scale / this.world.step_y);
      return this.at({row, col: Math.round((point.x - this.centreOf({row, col: 0}).x) / scale / this.world.step_x)});
    }
    const pixel = {x: Math.floor(point.x / scale), y: Math.floor(point.y / scale)};
    const near = this.near(pixel);
    return near && (near.find(cell => this.markCovers(cell, pixel)) ??
                    near.find(cell => this.covers(cell, cell.mask, pixel)) ?? null);
  }
}
