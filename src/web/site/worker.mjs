// A worker of the site. It makes the world for itself, since workers share no memory without special headers, and
// then draws whichever parts it is asked for. It frees nothing: another world gets other workers.
import {Runtime, records} from "../module/runtime.mjs";
import {presetsOf, valuesOf, withConfig} from "../module/settings.mjs";
import {VIEWS} from "../module/painter.mjs";
import {BLOCK_SIDE, NAME_SIDE, TILE_SIDE, lastFlatLevel} from "./sizes.mjs";

const MOST_HELD_CELLS = 2 ** 20;
const CACHE_BYTES = 10 << 20; // The world has so much, and so has each of its views from afar.

/** @type {Runtime} */
let runtime;
/** @type {Record<"near" | "far", {painter: number, maker: number}>} */
let views;
/** @type {WorldDescription} */
let description;
const tilePixels = new ImageData(TILE_SIDE, TILE_SIDE);

/** @param {WorkerMessage} message @param {Transferable[]} transfer */
const tell = (message, transfer = []) => postMessage(message, {transfer});

/** @param {string} call @param {number[]} values */
const json = (call, ...values) => JSON.parse(runtime.call(call, ...values)[0]);

/** @param {number} level */
const viewAt = level => level <= lastFlatLevel(description) ? views.far : views.near;

/** @param {number} world @param {string} view */
function openView(world, view) {
  const [painter, maker] = runtime.numbers("site_open", world, VIEWS.indexOf(view));
  return {painter, maker};
}

/** @param {number} config */
function generate(config) {
  const [rows, cols] = runtime.numbers("config_size", config);
  let lastStage = "";
  /** @param {string} stage */
  const onProgress = stage => stage !== lastStage && tell({stage: lastStage = stage});
  return runtime.observed({onProgress, onWarning() {}}, () =>
    runtime.numbers("world_generate", config, null, rows * cols > MOST_HELD_CELLS, 0, 0, 0, 0)[0]);
}

/** @type {WorkerCalls} */
const calls = {
  async start(wasm) {
    runtime = await Runtime.create(wasm);
    runtime.call("start");
    const parameterNames = records(runtime.call("list_parameters"), 4).map(([name]) => name);
    return {presets: presetsOf(runtime), parameterNames};
  },

  resolve: settings => withConfig(runtime, settings, config => {
    runtime.call("config_size", config);
    return valuesOf(runtime, config);
  }),

  open: settings => withConfig(runtime, settings, config => {
    const world = generate(config);
    runtime.exports.hw_world_set_cache_size(world, CACHE_BYTES);
    views = {near: openView(world, "tiles"), far: openView(world, "realms")};
    description = json("site_describe", views.near.maker);
    const [configFile] = runtime.call("config_format", config);
    return {world: description, values: valuesOf(runtime, config), configFile};
  }),

  tile(level, x, y) {
    const part = [x * TILE_SIDE, y * TILE_SIDE, TILE_SIDE, TILE_SIDE, description.top_level - level];
    runtime.filled(tilePixels.data, to => runtime.call("painter_draw", viewAt(level).painter, ...part, to));
    return createImageBitmap(tilePixels);
  },

  names: (level, x, y) => json("site_names", viewAt(level).maker, NAME_SIDE, level, x, y),
  block: (row, col) => json("site_block", views.near.maker, BLOCK_SIDE, row, col),
};

addEventListener("message", async ({data: [name, ...values]}) => {
  try {
    const result = await Reflect.apply(calls[/** @type {keyof WorkerCalls} */ (name)], null, values);
    tell({result}, result instanceof ImageBitmap ? [result] : []);
  } catch (error) {
    tell({error: error instanceof Error ? error.message : String(error)});
  }
});
