// Keeps a source's answers of one kind. Each pass over the view says what it wants, with `get`; `send` then asks for
// what is missing, and aborts what is no longer wanted.
/* exported Requests */
"use strict";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15000;

/** @typedef {{controller: AbortController, failure: string}} Pending */

/** @template Answer */
class Requests {
  /**
   * @param {(numbers: number[], signal: AbortSignal) => Promise<Answer>} ask
   * @param {number} mostKept
   * @param {() => void} onChange
   * @param {(answer: Answer) => void} [discard]
   */
  constructor(ask, mostKept, onChange, discard = () => {}) {
    this.ask = ask;
    this.mostKept = mostKept;
    this.onChange = onChange;
    this.discard = discard;
    /** @type {Map<string, Answer>} The last used is last. */
    this.kept = new Map();
    /** @type {Map<string, Pending>} */
    this.pending = new Map();
    /** @type {Map<string, number[]>} */
    this.wanted = new Map();
  }

  /** @param {...number} numbers */
  peek(...numbers) {
    return this.kept.get(numbers.join());
  }

  /** @param {...number} numbers */
  get(...numbers) {
    const key = numbers.join();
    const answer = this.kept.get(key);
    this.wanted.set(key, numbers);
    if (answer !== undefined) {
      this.kept.delete(key);
      this.kept.set(key, answer);
    }
    return answer;
  }

  send() {
    for (const [key, {controller}] of this.pending) {
      if (!this.wanted.has(key)) {
        this.pending.delete(key);
        controller.abort();
      }
    }
    for (const [key, answer] of this.kept) {
      if (this.kept.size > this.mostKept && !this.wanted.has(key)) {
        this.kept.delete(key);
        this.discard(answer);
      }
    }
    for (const [key, numbers] of this.wanted) {
      if (!this.kept.has(key) && !this.pending.has(key)) {
        const request = {controller: new AbortController(), failure: ""};
        this.pending.set(key, request);
        this.pursue(numbers, request, FIRST_RETRY_MS);
      }
    }
    this.wanted.clear();
  }

  /**
   * @param {number[]} numbers
   * @param {Pending} request
   * @param {number} retryMs
   */
  async pursue(numbers, request, retryMs) {
    const {signal} = request.controller;
    try {
      signal.throwIfAborted();
      const answer = await this.ask(numbers, signal);
      if (signal.aborted) {
        this.discard(answer);
        return;
      }
      this.pending.delete(numbers.join());
      this.kept.set(numbers.join(), answer);
    } catch (error) {
      if (signal.aborted) {
        return;
      }
      request.failure = error instanceof Error && error.message || "it failed";
      setTimeout(() => this.pursue(numbers, request, Math.min(2 * retryMs, LONGEST_RETRY_MS)), retryMs);
    }
    this.onChange();
  }

  /** Why something that is wanted has not come, or "". */
  failure() {
    return [...this.pending.values()].find(request => request.failure)?.failure ?? "";
  }

  close() {
    this.mostKept = 0;
    this.wanted.clear();
    this.send();
  }
}
