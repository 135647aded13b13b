// Draws a world.
import {Handle} from "./handle.mjs";
import {HexworldError, integers} from "./runtime.mjs";

/** @typedef {import("./hexworld.mjs").Cell} Cell */
/** @typedef {import("./hexworld.mjs").Painter} PublicPainter */

export const VIEWS = ["tiles", "height", "temperature", "humidity", "rivers", "relief", "realms"]; // By hw_view.

/** @implements {PublicPainter} */
export class Painter {
  #runtime;
  #handle;

  /**
   * @param {import("./runtime.mjs").Runtime} runtime
   * @param {Handle} world
   * @param {{view?: string, scale?: number, numbers?: boolean}} options
   */
  constructor(runtime, world, {view = "tiles", scale = 1, numbers = false}) {
    if (!VIEWS.includes(view)) {
      throw new HexworldError("argument", `there is no view '${view}'; choose from ${VIEWS.join(", ")}`);
    }
    const [pointer, width, height] = runtime.numbers("painter_create", world.pointer, VIEWS.indexOf(view),
                                                     ...integers([scale], 1, "scale"), Boolean(numbers));
    this.#runtime = runtime;
    this.#handle = new Handle(this, pointer, runtime.exports.hw_painter_free, world);
    this.width = width;
    this.height = height;
  }

  /** @param {{x?: number, y?: number, width?: number, height?: number, shrink?: number}} part */
  draw({x = 0, y = 0, shrink = 0, width = Math.ceil(this.width / 2 ** shrink) - x,
        height = Math.ceil(this.height / 2 ** shrink) - y} = {}) {
    const part = integers([x, y, width, height, shrink], 5, "x, y, width, height and shrink");
    const size = Math.max(width, 0) * Math.max(height, 0) * 4;
    const bytes = this.#runtime.filled(size, to =>
      this.#runtime.call("painter_draw", this.#handle.pointer, ...part, to));
    return {width, height, data: new Uint8ClampedArray(bytes)};
  }

  /** @param {number} x @param {number} y */
  cellAt(x, y) {
    return this.#pair("painter_cell_at", integers([x, y].map(Math.floor), 2, "a pixel"));
  }

  /** @param {Cell} cell */
  centreOf(cell) {
    return this.#pair("painter_centre", integers(cell, 2, "a cell"));
  }

  /** @param {string} call @param {number[]} given @returns {[number, number] | null} */
  #pair(call, given) {
    const [first, second] = this.#runtime.numbers(call, this.#handle.pointer, ...given);
    return first === undefined ? null : [first, second];
  }

  free() {
    this.#handle.release();
  }
}
