// Draws the tiles in view. Until one comes, those of other levels stand in for it.
/* exported Tiles */
"use strict";

const MOST_KEPT_TILE_PIXELS = 8 << 20; // Those in view stay, however many they are.
const MOST_BLUR = 0.25; // In levels: by how much a tile may be enlarged, where there is a sharper one.
const MOST_PHONE_PIXELS = 500000;

class Tiles {
  /**
   * @param {MapSource} source
   * @param {() => void} onChange
   */
  constructor(source, onChange) {
    this.world = source.world;
    this.side = source.tileSide;
    this.requests = new Requests(([level, x, y], signal) => source.tile(level, x, y, signal),
                                 MOST_KEPT_TILE_PIXELS / this.side ** 2, onChange,
                                 tile => tile instanceof ImageBitmap ? tile.close() : undefined);
  }

  /** @param {View} view A small screen of fine pixels can afford a level more. */
  levelFor({zoom, size}) {
    const finer = devicePixelRatio >= 2 && size.x * size.y <= MOST_PHONE_PIXELS ? 1 : 0;
    return Math.min(Math.max(this.world.top_level + Math.ceil(zoom - MOST_BLUR) + finer, 0), this.world.top_level);
  }

  /** @param {number} level The side of its tiles in the full picture. */
  sideAt(level) {
    return this.side * 2 ** (this.world.top_level - level);
  }

  /** @param {View} view */
  request(view) {
    const level = this.levelFor(view);
    for (const {x, y} of squaresInView(view, this.world, this.sideAt(level), 0)) {
      this.requests.get(level, x, y);
    }
    this.requests.send();
  }

  /**
   * Where a part of a tile lies on the canvas: on whole pixels, or seams would show.
   * @param {View} view
   * @param {number} level
   * @param {Point} square
   * @param {{width: number, height: number}} part
   * @returns {[number, number, number, number]}
   */
  boxOf(view, level, {x, y}, {width, height}) {
    const side = this.sideAt(level);
    const first = view.onScreen({x: x * side, y: y * side});
    const end = view.onScreen({x: (x + width / this.side) * side, y: (y + height / this.side) * side});
    const [left, top, right, bottom] = [first.x, first.y, end.x, end.y].map(at => Math.round(at * devicePixelRatio));
    return [left, top, right - left, bottom - top];
  }

  /**
   * False if that tile has not come.
   * @param {CanvasRenderingContext2D} pen
   * @param {View} view
   * @param {number} level
   * @param {Point} square
   */
  drawTile(pen, view, level, square) {
    const tile = this.requests.peek(level, square.x, square.y);
    if (tile) {
      pen.imageSmoothingEnabled = level < this.world.top_level || view.scale * devicePixelRatio < 2;
      pen.drawImage(tile, ...this.boxOf(view, level, square, tile));
    }
    return tile !== undefined;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {View} view
   * @param {number} level
   * @param {Point} square
   */
  drawStandIns(pen, view, level, {x, y}) {
    const [left, top, width, height] = this.boxOf(view, level, {x, y}, {width: this.side, height: this.side});
    for (let up = 1; up <= level; up++) {
      const tile = this.requests.peek(level - up, x >> up, y >> up);
      if (tile) {
        const side = this.side / 2 ** up;
        pen.imageSmoothingEnabled = true;
        pen.drawImage(tile, x % 2 ** up * side, y % 2 ** up * side, side, side, left, top, width, height);
        break;
      }
    }
    for (const [right, down] of [[0, 0], [1, 0], [0, 1], [1, 1]]) {
      this.drawTile(pen, view, level + 1, {x: 2 * x + right, y: 2 * y + down});
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen In the canvas's own pixels.
   * @param {View} view
   */
  draw(pen, view) {
    const level = this.levelFor(view);
    for (const square of squaresInView(view, this.world, this.sideAt(level), 0)) {
      if (!this.drawTile(pen, view, level, square)) {
        this.drawStandIns(pen, view, level, square);
      }
    }
  }
}
