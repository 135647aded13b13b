// The workers that serve one world, and the queue of what is asked of them.

/** Each worker takes tiles from its own side of the view, so that few cells are made by two of them. */
const SIDES = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/** @typedef {{name: string, values: number[], signal: AbortSignal, run(hand: Hand): Promise<void>}} Job */

/** @template {keyof WorkerCalls} Name @typedef {Promise<Awaited<ReturnType<WorkerCalls[Name]>>>} Answer */

class Hand {
  #worker = new Worker("worker.js");
  /** @type {Error | undefined} */
  #failure;
  /** @type {(error: Error) => void} Ends the question that is open. */
  #fail = () => {};

  /** @param {(stage: string) => void} onStage */
  constructor(onStage) {
    this.onStage = onStage;
    this.#worker.onerror = event => this.#fail(this.#failure = new Error(event.message || "cannot download worker.js"));
  }

  /**
   * @template {keyof WorkerCalls} Name
   * @param {Name} name @param {Parameters<WorkerCalls[Name]>} values @returns {Answer<Name>}
   */
  ask(name, ...values) {
    this.#worker.postMessage([name, ...values]);
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      if (this.#failure) {
        reject(this.#failure);
      }
      this.#worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ {data}) =>
        "stage" in data ? this.onStage(data.stage)
        : "error" in data ? reject(new Error(data.error)) : resolve(data.result);
    });
  }

  stop() {
    this.#worker.terminate();
  }
}

export class Crew {
  #hands;
  /** @type {Hand[]} */
  #idle = [];
  /** @type {Job[]} */
  #waiting = [];

  /** @param {(stage: string) => void} onStage Told of the first worker's stages. */
  constructor(onStage) {
    const count = Math.min(navigator.hardwareConcurrency || 1, SIDES.length);
    this.#hands = Array.from({length: count}, (_, index) => new Hand(index === 0 ? onStage : () => {}));
  }

  /** @param {Promise<WebAssembly.Module>} wasm */
  async start(wasm) {
    const module = await wasm;
    return (await Promise.all(this.#hands.map(hand => hand.ask("start", module))))[0];
  }

  /** @param {SiteSettings} settings */
  resolve(settings) {
    return this.#hands[0].ask("resolve", settings);
  }

  /** Ends when the first has the world. The others join as they have it. @param {SiteSettings} settings */
  open(settings) {
    return Promise.race(this.#hands.map(async hand => {
      const opened = await hand.ask("open", settings);
      this.#employ(hand);
      return opened;
    }));
  }

  /**
   * @template {"tile" | "names" | "block"} Name
   * @param {AbortSignal} signal @param {Name} name @param {Parameters<WorkerCalls[Name]>} values
   * @returns {Answer<Name>}
   */
  ask(signal, name, ...values) {
    return new Promise((resolve, reject) => {
      /** @param {Hand} hand */
      const run = hand => hand.ask(name, ...values).then(resolve, reject);
      this.#waiting.push({name, values, signal, run});
      const hand = this.#idle.pop();
      if (hand) {
        queueMicrotask(() => this.#employ(hand)); // By then the rest of the view has been asked for.
      }
    });
  }

  /** A block goes first, since someone is pointing at it, and then names, which are quick. @param {Hand} hand */
  #takeJob(hand) {
    const [right, down] = SIDES[this.#hands.indexOf(hand)];
    /** @param {Job} job */
    const order = ({name, values: [, x, y]}) =>
      name === "block" ? Number.MIN_SAFE_INTEGER : name === "names" ? -(2 ** 40) : x * right + y * down;
    this.#waiting = this.#waiting.filter(job => !job.signal.aborted).sort((a, b) => order(a) - order(b));
    return this.#waiting.shift();
  }

  /** @param {Hand} hand */
  async #employ(hand) {
    for (let job = this.#takeJob(hand); job; job = this.#takeJob(hand)) {
      await job.run(hand);
    }
    this.#idle.push(hand);
  }

  stop() {
    this.#hands.forEach(hand => hand.stop());
  }
}
