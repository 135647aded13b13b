// Makes worlds, and reads and changes them.
import {Handle} from "./handle.mjs";
import {Painter} from "./painter.mjs";
import {cellsOf, lazily, placeLists} from "./places.mjs";
import {HexworldError, integers} from "./runtime.mjs";
import {parted, valuesOf, withConfig} from "./settings.mjs";

/** @typedef {import("./hexworld.mjs").Cell} Cell */
/** @typedef {import("./hexworld.mjs").Region} Region */
/** @typedef {import("./hexworld.mjs").World} PublicWorld */
/** @typedef {import("./runtime.mjs").Runtime} Runtime */

const ARRAYS = [Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array, BigInt64Array, Float32Array,
                Float64Array]; // By hw_type.
const WHOLE = [0, 0, 0, 0];

/** @param {unknown} region */
function regionOf(region) {
  if (region === undefined) {
    return WHOLE;
  }
  const numbers = integers(region, 4, "a region, [row, col, rows, cols],");
  if (numbers[2] < 1 || numbers[3] < 1) {
    throw new HexworldError("argument", `the region ${numbers} has no cells`);
  }
  return numbers;
}

/** @param {readonly Cell[]} cells */
const packed = cells => Int32Array.from(cells.flatMap(cell => integers(cell, 2, "a cell, [row, col],")));

/** @param {Runtime} runtime @param {import("./hexworld.mjs").Settings} settings */
export function generate(runtime, settings) {
  const {terrain, sparse, crop, parameters} = parted(settings);
  if (sparse && crop) {
    throw new HexworldError("argument", "a crop is never sparse; give one of the two");
  }
  const [pointer] = withConfig(runtime, parameters, config => runtime.numbers(
    "world_generate", config, terrain === undefined ? null : String(terrain), Boolean(sparse), ...regionOf(crop)));
  return new World(runtime, pointer);
}

/** @implements {PublicWorld} */
class World {
  #runtime;
  /** @type {Handle} */
  #handle;
  /** @type {PublicWorld["planes"] | undefined} */
  #planes;
  /** @type {PublicWorld["places"] | undefined} */
  #places;
  /** @type {Set<Handle>} Sparse zooms of it, which need it to stay as it is. */
  #zooms = new Set();

  /** @param {Runtime} runtime @param {number} pointer @param {World} [zoomOf] */
  constructor(runtime, pointer, zoomOf) {
    const [rows, cols, wrap, seaElevation, isSparse, row, col, hasLesser] = runtime.numbers("world_describe", pointer);
    const lender = isSparse ? zoomOf : undefined;
    this.#runtime = runtime;
    this.#handle = new Handle(this, pointer, runtime.exports.hw_world_free, lender && lender.#handle);
    if (lender) {
      lender.#zooms.add(this.#handle);
    }
    this.rows = rows;
    this.cols = cols;
    this.wrap = Boolean(wrap);
    this.seaElevation = seaElevation;
    this.isSparse = Boolean(isSparse);
    /** @type {Cell} */
    this.origin = [row, col];
    this.hasLesserPlaces = Boolean(hasLesser);
    this.terrainNames = this.#call("world_terrain_names");
  }

  /** @param {string} name @param {import("./runtime.mjs").Argument[]} values */
  #call(name, ...values) {
    return this.#runtime.call(name, this.#handle.pointer, ...values);
  }

  get settings() {
    return valuesOf(this.#runtime, this.#runtime.exports.hw_world_config(this.#handle.pointer));
  }

  get digest() {
    return this.#call("world_digest")[0];
  }

  get planes() {
    return this.#planes ??= lazily(this.#call("world_planes").map(name => [name, () => this.readPlane(name)]));
  }

  /** @param {string} name @param {Region} [region] */
  readPlane(name, region) {
    const block = regionOf(region);
    const Values = ARRAYS[Number(this.#call("world_plane", String(name))[0])];
    const size = (block[2] || this.rows) * (block[3] || this.cols) * Values.BYTES_PER_ELEMENT;
    return new Values(this.#runtime.filled(size, to => this.#call("world_read_plane", name, ...block, to, size)));
  }

  get places() {
    return this.#places ??= placeLists((call, type) => this.#call(call, type, ...WHOLE));
  }

  /** @param {Region} region */
  placesIn(region) {
    const block = regionOf(region);
    return placeLists((call, type) => this.#call(call, type, ...block));
  }

  /** @param {Cell} cell */
  cell(cell) {
    const [label, ...facts] = this.#call("world_cell", ...packed([cell]));
    const [code, elevation, dy, number, temperature, humidity, riverEdges] = facts.map(Number);
    return {label, terrain: this.terrainNames[code], elevation, dy, number, temperature, humidity, riverEdges};
  }

  /** @param {(Region | number)[]} region @returns {World} */
  crop(...region) {
    return new World(this.#runtime, Number(this.#call("world_crop", ...regionOf(region.flat()))[0]));
  }

  /** @param {number} factor @param {Region} [region] @returns {World} */
  zoom(factor, region) {
    return new World(this.#runtime, Number(this.#call("world_zoom", Number(factor), ...regionOf(region))[0]), this);
  }

  /** @param {Cell} from @param {Cell} to */
  path(from, to, {fast = false} = {}) {
    try {
      const [cost, ...steps] = this.#call("world_path", packed([from, to]), Boolean(fast)).map(Number);
      return {cells: cellsOf(steps), cost};
    } catch (error) {
      if (error instanceof HexworldError && error.kind === "not found") {
        return null;
      }
      throw error;
    }
  }

  #willChange() {
    if ([...this.#zooms].some(zoom => !zoom.isDestroyed)) {
      throw new HexworldError("argument", "a sparse zoom of this world needs it as it is; free that first");
    }
    this.#planes = this.#places = undefined;
  }

  /** @param {readonly Cell[]} cells @param {string} terrain */
  edit(cells, terrain) {
    this.#willChange();
    this.#call("world_edit", String(terrain), packed(cells), cells.length);
  }

  undo() {
    this.#willChange();
    return Boolean(this.#runtime.exports.hw_world_undo(this.#handle.pointer));
  }

  painter(options = {}) {
    return new Painter(this.#runtime, this.#handle, options);
  }

  /** @param {number} bytes */
  setCacheSize(bytes) {
    this.#runtime.exports.hw_world_set_cache_size(this.#handle.pointer, Math.max(...integers([bytes], 1, "a size"), 0));
  }

  free() {
    this.#handle.release();
  }
}
