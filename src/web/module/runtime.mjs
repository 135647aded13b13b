// Runs the WebAssembly: its imports, its memory, and calls as src/web/wasm/reply.h describes them.

/** @typedef {import("./hexworld.mjs").ErrorKind} ErrorKind */
/** @typedef {import("./hexworld.mjs").Observer} Observer */
/** @typedef {number | boolean | string | Int32Array | null} Argument Texts and arrays are passed by pointer. */

/** @type {ErrorKind[]} By hw_status, from 1. */
const ERROR_KINDS = ["argument", "input", "limit", "memory", "write", "gpu", "cancelled", "not found"];
const MOST_BYTES = 2 ** 30; // In one array.
const WASI_NOT_IMPLEMENTED = 52;

export class HexworldError extends Error {
  /** @param {ErrorKind} kind @param {string} message */
  constructor(kind, message) {
    super(message);
    this.name = "HexworldError";
    this.kind = kind;
  }
}

/** @template T @param {T[]} fields @param {number} size */
export function records(fields, size) {
  return Array.from({length: fields.length / size}, (_, index) => fields.slice(index * size, (index + 1) * size));
}

/**
 * WebAssembly would turn anything into some integer.
 * @param {unknown} values @param {number} count @param {string} what
 */
export function integers(values, count, what) {
  if (!Array.isArray(values) || values.length !== count || !values.every(value => value === (Number(value) | 0))) {
    throw new HexworldError("argument", `${what} must be ${count} whole ${count > 1 ? "numbers" : "number"}`);
  }
  return /** @type {number[]} */ (values);
}

/** @param {URL | string | BufferSource | WebAssembly.Module} wasm */
export async function compile(wasm) {
  if (wasm instanceof WebAssembly.Module) {
    return wasm;
  }
  if (wasm instanceof URL && wasm.protocol === "file:") {
    const files = "node:fs/promises"; // In a variable, which bundlers leave alone.
    wasm = await (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(wasm);
  } else if (wasm instanceof URL || typeof wasm === "string") {
    const response = await fetch(wasm);
    if (!response.ok) {
      throw new HexworldError("input", `cannot download ${wasm}: HTTP ${response.status}`);
    }
    wasm = await response.arrayBuffer(); // Streaming would need the server to know the type.
  }
  return WebAssembly.compile(/** @type {BufferSource} */ (wasm));
}

export class Runtime {
  /** @type {Record<string, (...values: number[]) => number>} */
  exports = {};
  memory = new WebAssembly.Memory({initial: 0});
  /** @type {Observer} */
  #observer = {};
  /** @type {unknown[]} What the observer threw, which cancels the call: it must not unwind the C code. */
  #thrown = [];
  #isCalling = false;

  /** @param {Parameters<typeof compile>[0]} wasm */
  static async create(wasm) {
    const runtime = new Runtime();
    const {exports} = await WebAssembly.instantiate(await compile(wasm), runtime.#imports());
    runtime.exports = /** @type {Runtime["exports"]} */ (exports);
    runtime.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    runtime.exports._initialize();
    return runtime;
  }

  #imports() {
    /** @type {Record<string | symbol, (...values: any[]) => number>} */
    const wasi = {
      clock_time_get: (_clock, _precision, to) => {
        new DataView(this.memory.buffer).setBigUint64(to >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      environ_sizes_get: (count, size) => {
        [count, size].forEach(to => this.bytes(to, 4).fill(0));
        return 0;
      },
      random_get: (to, size) => {
        this.bytes(to).set(Array.from({length: size}, () => Math.random() * 256)); // Only for `seed: "random"`.
        return 0;
      },
    };
    return {
      wasi_snapshot_preview1: new Proxy(wasi, {get: (_, name) => wasi[name] ?? (() => WASI_NOT_IMPLEMENTED)}),
      hexworld: {
        /** @param {number} stage @param {number} fraction */
        report_progress: (stage, fraction) =>
          this.#tell(() => this.#observer.onProgress?.(this.#text(stage), fraction)),
        /** @param {number} message */
        report_warning: message => this.#tell(() => (this.#observer.onWarning ?? console.warn)(this.#text(message))),
      },
    };
  }

  /** @param {() => void} report */
  #tell(report) {
    try {
      report();
    } catch (error) {
      this.#thrown.push(error);
      this.exports.cancel(1);
    }
  }

  /** @template T @param {Observer} observer @param {() => T} work */
  observed(observer, work) {
    const before = this.#observer;
    this.#observer = observer;
    try {
      return work();
    } finally {
      this.#observer = before;
    }
  }

  /** A view, which is good until the next call. @param {number} pointer @param {number} [size] */
  bytes(pointer, size) {
    return new Uint8Array(this.memory.buffer, pointer >>> 0, size);
  }

  /** @param {number} pointer */
  #text(pointer) {
    return new TextDecoder().decode(this.bytes(pointer, this.bytes(pointer).indexOf(0)));
  }

  /** @param {number} size */
  #allocate(size) {
    if (size > MOST_BYTES) {
      throw new HexworldError("limit", `that would be ${size} bytes, and the limit is 2^30; ask for a part`);
    }
    const pointer = this.exports.malloc(size + 1);
    if (pointer === 0) {
      throw new HexworldError("memory", `there is no memory for ${size} bytes`);
    }
    return pointer;
  }

  /** @param {string | Int32Array} value */
  #copyIn(value) {
    if (typeof value === "string" && value.includes("\0")) {
      throw new HexworldError("argument", "a text must not have a NUL character");
    }
    const bytes = typeof value === "string" ? new TextEncoder().encode(`${value}\0`) : new Uint8Array(value.buffer);
    const pointer = this.#allocate(bytes.length);
    this.bytes(pointer).set(bytes);
    return pointer;
  }

  /**
   * Has `fill` write to the module's memory, and gives a copy: in new bytes, or in those given.
   * @param {number | Uint8ClampedArray} room @param {(pointer: number) => void} fill
   */
  filled(room, fill) {
    const size = typeof room === "number" ? room : room.length;
    const pointer = this.#allocate(size);
    try {
      fill(pointer);
      const copy = typeof room === "number" ? new Uint8Array(size) : room;
      copy.set(this.bytes(pointer, size));
      return /** @type {ArrayBuffer} */ (copy.buffer);
    } finally {
      this.exports.free(pointer);
    }
  }

  /** @param {string} name @param {Argument[]} values */
  #run(name, values) {
    if (this.#isCalling) {
      throw new HexworldError("argument", "an observer must not call the module");
    }
    /** @type {number[]} */
    const copies = [];
    /** @param {Argument} value */
    const passed = value => typeof value === "string" || value instanceof Int32Array
      ? copies[copies.push(this.#copyIn(value)) - 1] : Number(value);
    this.#isCalling = true;
    try {
      return this.exports[name](...values.map(passed));
    } finally {
      this.#isCalling = false;
      copies.forEach(pointer => this.exports.free(pointer));
    }
  }

  /** Gives the texts of the reply. @param {string} name @param {Argument[]} values */
  call(name, ...values) {
    const status = this.#run(name, values);
    const reply = this.bytes(this.exports.reply_bytes(), this.exports.reply_size());
    const fields = new TextDecoder().decode(reply).split("\0").slice(0, -1);
    if (this.#thrown.length > 0) {
      this.exports.cancel(0);
      throw this.#thrown.splice(0)[0];
    }
    if (status !== 0) {
      throw new HexworldError(ERROR_KINDS[status - 1], fields[0]);
    }
    return fields;
  }

  /** @param {string} name @param {Argument[]} values */
  numbers(name, ...values) {
    return this.call(name, ...values).map(Number);
  }
}
