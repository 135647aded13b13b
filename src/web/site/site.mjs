// The site: it makes the world that the address describes, and shows it in the zoomable page.
import {compile} from "../module/runtime.mjs";
import {Crew} from "./crew.mjs";
import {Panel} from "./panel.mjs";
import {BLOCK_SIDE, NAME_SIDE, TILE_SIDE, lastFlatLevel} from "./sizes.mjs";

const FIRST_WORLD = {preset: "realms", seed: "5", resources: "true"};
const WHOLE_VIEW = {cell: null, at: null, zoom: null}; // The page's own keys.

/** @type {Promise<WebAssembly.Module> | undefined} */
let wasm;
/** @type {{crew: Crew, opened: OpenedWorld, text: string} | undefined} */
let shown;
/** @type {{crew: Crew, text: string} | undefined} */
let coming;
/** @type {SiteSettings | undefined} The last settings that made sense. */
let good;

const panel = new Panel(change, saveSettings);

/** @returns {SiteSettings} */
const addressSettings = () =>
  Object.fromEntries([...page.address()].filter(([key]) => !Object.hasOwn(WHOLE_VIEW, key)));

/** @param {SiteSettings} settings */
const textOf = settings => JSON.stringify(Object.entries(settings).sort());

/** A download that failed is tried again for the next world. */
function compiled() {
  return wasm ??= compile("hexworld.wasm").catch(error => {
    wasm = undefined;
    throw error instanceof WebAssembly.CompileError ? new Error("this browser is too old: it lacks WebAssembly SIMD")
        : error instanceof TypeError ? new Error("cannot download hexworld.wasm; this page needs a web server") : error;
  });
}

/** @param {Crew} crew @param {WorldDescription} world @param {string[]} addressKeys @returns {MapSource} */
function sourceOf(crew, world, addressKeys) {
  return {
    world, addressKeys, tileSide: TILE_SIDE, nameSide: NAME_SIDE, blockSide: BLOCK_SIDE,
    lastFlatLevel: lastFlatLevel(world),
    tile: (level, x, y, signal) => crew.ask(signal, "tile", level, x, y),
    names: (level, x, y, signal) => crew.ask(signal, "names", level, x, y),
    block: (row, col, signal) => crew.ask(signal, "block", row, col),
  };
}

/** Once `crew` is stopped, this goes no further. @param {Crew} crew @param {SiteSettings} given */
async function make(crew, given) {
  const {presets, parameterNames} = await crew.start(compiled());
  if (!good) {
    panel.offer(presets);
    panel.show({}, await crew.resolve({}));
  }
  const values = await crew.resolve(given);
  panel.show(given, values);
  // Every worker, and whoever is sent the address, must get one seed.
  const seedKey = Object.keys(given).find(key => key.toLowerCase() === "seed");
  const settings = seedKey ? {...given, [seedKey]: values.seed} : given;
  good = settings;
  shown?.crew.stop(); // Now, so that two worlds never take memory at once.
  shown = undefined;

  const opened = await crew.open(settings);
  shown = {crew, opened, text: textOf(settings)};
  page.changeAddress(settings, false);
  showMap(sourceOf(crew, opened.world, ["preset", ...parameterNames, ...Object.keys(settings)]));
}

async function followAddress() {
  if (Object.keys(addressSettings()).length === 0) {
    page.changeAddress(FIRST_WORLD, false);
  }
  const settings = addressSettings();
  const text = textOf(settings);
  if (text === coming?.text) {
    return;
  }
  coming?.crew.stop();
  coming = undefined;
  page.showMessage("");
  if (text === shown?.text) {
    page.hideProgress();
    panel.show(settings, shown.opened.values);
    return;
  }

  page.showProgress("Starting");
  const crew = new Crew(stage => coming?.crew === crew && page.showProgress(`Making the world: ${stage}`));
  coming = {crew, text};
  const problem = await make(crew, settings).catch(error => error.message);
  if (coming?.crew === crew) {
    coming = undefined;
    if (problem) {
      crew.stop();
      page.hideProgress();
      page.showMessage(`This world cannot be made: ${problem}`);
      sheet.open();
    }
  }
}

/** After a bad address, the form starts again from the last good one. @param {Record<string, string | null>} changes */
function change(changes) {
  const isBad = !coming && textOf(addressSettings()) !== shown?.text;
  const cleared = Object.fromEntries(Object.keys(addressSettings()).map(key => [key, null]));
  page.changeAddress({...isBad && {...cleared, ...good ?? FIRST_WORLD}, ...changes, ...WHOLE_VIEW}, true);
  if (matchMedia("(max-width: 600px)").matches) {
    sheet.close(); // On a phone it covers the world.
  }
  followAddress();
}

function saveSettings() {
  if (shown) {
    page.download("hexworld.conf", new Blob([shown.opened.configFile], {type: "text/plain"}));
  }
}

const sheet = page.addPanel("world", "World", "Choose a world", panel.form);
page.addButton("save-picture", "Save", "Download the picture in view", () => page.downloadPicture("hexworld.png"));
addEventListener("hashchange", followAddress);
followAddress();
