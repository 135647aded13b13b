// Turns an object of settings into the library's own.
import {HexworldError, records} from "./runtime.mjs";

/** @typedef {import("./hexworld.mjs").Settings} Settings */
/** @typedef {import("./runtime.mjs").Runtime} Runtime */

/** @param {Runtime} runtime */
export const presetsOf = runtime => records(runtime.call("list_presets"), 2).map(([name, help]) => ({name, help}));

/** @param {Runtime} runtime @param {number} config @returns {Record<string, string>} */
export const valuesOf = (runtime, config) => Object.fromEntries(records(runtime.call("config_values", config), 2));

/** Parts the parameters and the preset from what says how to make the world. @param {Settings} settings */
export function parted({terrain, sparse, crop, ...parameters}) {
  return {terrain, sparse, crop, parameters};
}

/**
 * @template T
 * @param {Runtime} runtime
 * @param {Settings} settings
 * @param {(config: number) => T} use
 */
export function withConfig(runtime, {preset, ...parameters}, use) {
  const [config] = runtime.numbers("config_create", preset === undefined ? null : String(preset));
  try {
    for (const [name, value] of Object.entries(parameters)) {
      if (value !== undefined) {
        runtime.call("config_set", config, name, textOf(name, value));
      }
    }
    return use(config);
  } finally {
    runtime.exports.hw_config_free(config);
  }
}

/** @param {string} name @param {Settings[string]} value */
function textOf(name, value) {
  if (name === "seed" && typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new HexworldError("argument", "a seed past 2^53 loses digits as a number; give a bigint or a text");
  }
  return String(value);
}
