// hexworld as a JavaScript module. hexworld.d.mts describes it.
import {Runtime, records} from "./runtime.mjs";
import {parted, presetsOf, withConfig} from "./settings.mjs";
import {generate} from "./world.mjs";

export {HexworldError} from "./runtime.mjs";

/** @type {typeof import("./hexworld.mjs").load} */
export async function load({wasm = new URL("hexworld.wasm", import.meta.url)} = {}) {
  const runtime = await Runtime.create(wasm);
  const [version] = runtime.call("start");
  /** @param {string} call @param {import("./hexworld.mjs").Settings} settings */
  const ask = (call, settings) =>
    withConfig(runtime, parted(settings).parameters, config => runtime.call(call, config));
  return {
    version,
    presets: presetsOf(runtime),
    parameters: records(runtime.call("list_parameters"), 4)
      .map(([name, usual, range, help]) => ({name, default: usual, range, help})),
    generate: (settings = {}, observer = {}) => runtime.observed(observer, () => generate(runtime, settings)),
    sizeOf(settings = {}) {
      const [rows, cols] = ask("config_size", settings).map(Number);
      return [rows, cols];
    },
    configFile: (settings = {}) => ask("config_format", settings)[0],
    memoryBytes: () => runtime.memory.buffer.byteLength,
  };
}
